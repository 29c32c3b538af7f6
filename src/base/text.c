#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void drop_half_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && is_continuation(text[start - 1]))
        start--;
    if (start == 0)
        return;
    const char *last = text + start - 1;
    if (mw_utf8_next(&last) == MW_BAD_CHARACTER)
        text[start - 1] = '\0';
}

bool mw_vformat(char *out, size_t size, const char *format, va_list args)
{
    int length = vsnprintf(out, size, format, args);
    if (length >= 0 && (size_t)length < size)
        return true;
    drop_half_character(out, strlen(out));
    return false;
}

bool mw_format(char *out, size_t size, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    bool whole = mw_vformat(out, size, format, args);
    va_end(args);
    return whole;
}

bool mw_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list args;
    va_start(args, format);
    bool whole = mw_vformat(out + used, size - used, format, args);
    va_end(args);
    return whole;
}

bool mw_copy(char *out, size_t size, const char *text)
{
    return mw_format(out, size, "%s", text);
}

uint32_t mw_utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t character = (unsigned char)*(*text)++;
    if (character < 0x80)
        return character;
    if (character < 0xC0 || character >= 0xF8)
        return MW_BAD_CHARACTER;
    int more = 1 + (character >= 0xE0) + (character >= 0xF0);
    character &= 0x3FU >> more;
    for (int i = 0; i < more; i++) {
        if (!is_continuation(**text))
            return MW_BAD_CHARACTER;
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character < 0xE000;
    return character < smallest[more] || character > 0x10FFFF || surrogate ? MW_BAD_CHARACTER
                                                                           : character;
}

void mw_utf8_add(mw_buffer *out, uint32_t character)
{
    static const uint8_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    uint8_t bytes[4] = {(uint8_t)(lead[more] | character >> (6 * more))};
    for (int i = 1; i <= more; i++)
        bytes[i] = (uint8_t)(0x80 | (character >> (6 * (more - i)) & 0x3F));
    mw_buffer_add(out, bytes, (size_t)more + 1);
}

bool mw_same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool mw_same_any_case(const char *a, const char *b)
{
    for (; *a && mw_lower(*a) == mw_lower(*b); a++)
        b++;
    return *a == *b;
}

bool mw_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool mw_ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && mw_same(text + length - strlen(end), end);
}

bool mw_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

char mw_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

void mw_plain_text(char *out, size_t size, const char *text)
{
    size_t length = 0;
    while (*text) {
        const char *start = text;
        uint32_t character = mw_utf8_next(&text);
        size_t width = (size_t)(text - start);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (character == MW_SECTION_SIGN && *text)
            mw_utf8_next(&text);
        if (character == MW_SECTION_SIGN || character == MW_BAD_CHARACTER || control)
            continue;
        if (length + width >= size)
            break;
        memcpy(out + length, start, width);
        length += width;
    }
    out[length] = '\0';
}

void mw_ascii_text(char *out, size_t size, const char *text)
{
    mw_copy(out, size, text);
    for (; *out; out++)
        *out = (char)(*out >= ' ' && *out < 0x7F ? *out : '?');
}

void mw_fold_name(char *out, size_t size, const char *text)
{
    size_t length = 0;
    bool gap = false;
    while (*text) {
        const char *start = text;
        uint32_t character = mw_utf8_next(&text);
        if (character <= ' ' || character == '-' || character == '_' || character == 0xA0) {
            gap = length > 0;
            continue;
        }
        if (length + gap + (size_t)(text - start) >= size)
            break;
        if (gap)
            out[length++] = '_';
        gap = false;
        while (start < text)
            out[length++] = mw_lower(*start++);
    }
    out[length] = '\0';
}

bool mw_read_integer(const char *text, int64_t *out)
{
    if (!mw_is_digit(text[*text == '-' || *text == '+']))
        return false;
    char *end;
    errno = 0;
    *out = strtoll(text, &end, 10);
    return *end == '\0' && errno == 0;
}

const char *mw_plural(int count)
{
    return count == 1 ? "" : "s";
}

enum { LONGEST_COMPARED = 63 };

/* Edit distance, in which swapping two neighbours is one slip. Gives up at `enough`. */
static int count_slips(const char *a, const char *b, int enough)
{
    int rows = mw_min((int)strlen(a), LONGEST_COMPARED);
    int columns = mw_min((int)strlen(b), LONGEST_COMPARED);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    int slips = 0;
    for (int i = 0; i <= rows; i++) {
        int least = INT_MAX;
        for (int j = 0; j <= columns; j++) {
            slips = i + j;
            if (i && j)
                slips = mw_min(mw_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                slips = mw_min(slips, cost[i - 2][j - 2] + 1);
            cost[i][j] = slips;
            least = mw_min(least, slips);
        }
        if (least >= enough)
            return enough;
    }
    return slips;
}

mw_nearest mw_nearest_to(const char *word)
{
    return (mw_nearest){.word = word, .slips = INT_MAX};
}

void mw_nearest_offer(mw_nearest *nearest, const char *candidate)
{
    /* A difference in length is that many slips at least. */
    if (abs((int)strlen(nearest->word) - (int)strlen(candidate)) >= nearest->slips)
        return;
    int slips = count_slips(nearest->word, candidate, nearest->slips);
    if (slips >= nearest->slips)
        return;
    nearest->slips = slips;
    mw_copy(nearest->best, sizeof nearest->best, candidate);
}

bool mw_nearest_is_close(const mw_nearest *nearest)
{
    return nearest->slips <= (strlen(nearest->word) > 5 ? 2 : 1);
}
