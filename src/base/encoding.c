#include "base/encoding.h"

#include <string.h>

#include "base/text.h"

typedef enum { UTF8, UTF16_LOW_FIRST, UTF16_HIGH_FIRST } encoding;

static encoding detect(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]))
        return UTF16_LOW_FIRST;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]))
        return UTF16_HIGH_FIRST;
    return UTF8;
}

static uint32_t next_utf8(mw_bytes file, size_t *at)
{
    char piece[5] = {0};
    memcpy(piece, file.data + *at, file.size - *at < 4 ? file.size - *at : 4);
    const char *end = piece;
    uint32_t character = mw_utf8_next(&end);
    bool latin = character == MW_BAD_CHARACTER;
    *at += latin ? 1 : (size_t)(end - piece);
    return latin ? (uint8_t)piece[0] : character;
}

static uint32_t next_unit(mw_bytes file, size_t *at, encoding kind)
{
    const uint8_t *bytes = (const uint8_t *)file.data + *at;
    *at += 2;
    if (*at > file.size)
        return 0;
    return kind == UTF16_LOW_FIRST ? bytes[0] + 256U * bytes[1] : bytes[1] + 256U * bytes[0];
}

static uint32_t next_utf16(mw_bytes file, size_t *at, encoding kind)
{
    uint32_t unit = next_unit(file, at, kind);
    if (unit < 0xD800 || unit >= 0xE000)
        return unit;
    if (unit >= 0xDC00 || *at >= file.size)
        return MW_BAD_CHARACTER;
    return 0x10000 + ((unit & 0x3FF) << 10) + (next_unit(file, at, kind) & 0x3FF);
}

/* How many bytes from `at` on can be copied as they are. */
static size_t plain_run(mw_bytes file, size_t at)
{
    size_t end = at;
    while (end < file.size && (uint8_t)(file.data[end] - ' ') < 0x60)
        end++;
    return end - at;
}

void mw_decode_text(mw_bytes file, mw_buffer *out)
{
    enum { BOM = 0xFEFF, DOS_END_OF_FILE = 0x1A };
    encoding kind = detect((const uint8_t *)file.data, file.size);
    uint32_t previous = 0;
    for (size_t at = 0; at < file.size;) {
        size_t plain = kind == UTF8 ? plain_run(file, at) : 0;
        if (plain) {
            mw_buffer_add(out, file.data + at, plain);
            at += plain;
            previous = ' ';
            continue;
        }
        uint32_t c = kind == UTF8 ? next_utf8(file, &at) : next_utf16(file, &at, kind);
        if (c && c != BOM && c != DOS_END_OF_FILE && !(c == '\n' && previous == '\r'))
            mw_utf8_add(out, c == '\r' ? '\n' : c);
        previous = c;
    }
}
