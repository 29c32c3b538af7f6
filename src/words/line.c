#include "words/line.h"

#include <string.h>

#include "base/text.h"

static bool is_space(uint32_t c)
{
    return c <= ' ' || c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 ||
           c == 0xFEFF;
}

/* The ASCII character that stands for c, or 0. */
static char as_ascii(uint32_t c)
{
    if (is_space(c))
        return ' ';
    if (c >= 0xFF01 && c <= 0xFF5E) /* full width */
        c -= 0xFF01 - '!';
    if (c == 0xD7) /* the multiplication sign */
        return '*';
    return (char)(c < 0x7F ? mw_lower((char)c) : 0);
}

static void tidy(const char *text, char *out, size_t size)
{
    size_t length = 0;
    while (*text && length + 5 < size) {
        const char *start = text;
        uint32_t c = mw_utf8_next(&text);
        if (c == MW_SECTION_SIGN && *text)
            mw_utf8_next(&text);
        else if (as_ascii(c))
            out[length++] = as_ascii(c);
        else if (c > 0xA0 && c != MW_BAD_CHARACTER && c != MW_SECTION_SIGN)
            while (start < text)
                out[length++] = *start++;
    }
    while (length > 0 && strchr(" .!?", out[length - 1]))
        length--;
    out[length] = '\0';
}

bool mw_looks_like_number(const char *word)
{
    return mw_is_digit(word[*word == '-' || *word == '+']);
}

static void add_word(mw_line *line, const char *start, size_t length)
{
    if (line->count == MW_MAX_WORDS)
        line->too_long = true;
    else
        mw_format(line->words[line->count++], MW_WORD_SIZE, "%.*s", (int)length, start);
}

/* The length of the "x", "*" or "by" that stands between two sizes, or 0. */
static size_t times_sign(const mw_line *line, const char *text)
{
    size_t length = mw_starts_with(text, "by") ? 2 : *text == 'x' || *text == '*';
    bool between_numbers = line->count > 0 && mw_looks_like_number(line->words[line->count - 1]) &&
                           mw_is_digit(text[length + strspn(text + length, " ")]);
    return between_numbers ? length : 0;
}

/* Reads "key=value", with or without spaces. Commas stay in a value, unless they end it,
 * and an end may be "3, 0". */
static const char *read_setting(mw_line *line, const char *key, size_t key_length)
{
    const char *value = key + key_length + strspn(key + key_length, " =:");
    size_t length = strcspn(value, " ");
    bool is_pair = mw_starts_with(key, "entry") || mw_starts_with(key, "exit");
    if (is_pair && length > 0 && value[length - 1] == ',' && !memchr(value, ',', length - 1) &&
        value[length] && mw_is_digit(value[length + 1])) {
        char pair[MW_WORD_SIZE];
        size_t second = strcspn(value + length + 1, " ,");
        mw_format(pair, sizeof pair, "%.*s=%.*s%.*s", (int)key_length, key, (int)length, value,
                  (int)second, value + length + 1);
        add_word(line, pair, strlen(pair));
        return value + length + 1 + second;
    }
    size_t kept = length - (length > 0 && value[length - 1] == ',');
    char word[MW_WORD_SIZE];
    mw_format(word, sizeof word, "%.*s=%.*s", (int)key_length, key, (int)kept, value);
    add_word(line, word, strlen(word));
    return value + length;
}

static const char *read_word(mw_line *line, const char *text)
{
    size_t length = strcspn(text, " ,=");
    if (text[length + strspn(text + length, " ")] == '=')
        return read_setting(line, text, length);
    size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    size_t digits = strspn(text, "0123456789");
    if (line->count == 0 && letters > 0 && (mw_is_digit(text[letters]) || text[letters] == ':')) {
        add_word(line, text, letters);
        return text + letters + (text[letters] == ':');
    }
    if (digits > 0 && (text[digits] == 'x' || text[digits] == '*'))
        length = digits;
    add_word(line, text, length);
    return text + length;
}

void mw_line_split(const char *text, mw_line *out)
{
    char tidied[MW_MAX_LINE + 8];
    tidy(text, tidied, sizeof tidied);
    const char *at = tidied + strspn(tidied, " ");
    out->count = 0;
    out->too_long = strlen(text) > MW_MAX_LINE;
    out->addressed = *at == '!';
    at += out->addressed;
    while (*(at += strspn(at, " ,"))) {
        size_t sign = times_sign(out, at);
        at = sign ? at + sign : read_word(out, at);
    }
}

const char *mw_line_word(const mw_line *line, int index)
{
    return index < line->count ? line->words[index] : "";
}

static const char *skip_while(const char *text, bool space)
{
    for (const char *next = text; *text && is_space(mw_utf8_next(&next)) == space;)
        text = next;
    return text;
}

void mw_line_rest(const char *text, int skipped, char *out, size_t size)
{
    text = skip_while(text, true);
    text = skip_while(text + (*text == '!'), true);
    for (int i = 0; i < skipped; i++)
        text = skip_while(skip_while(text, false), true);
    const char *end = text;
    for (const char *word = text; *word; word = skip_while(end, true))
        end = skip_while(word, false);
    text += *text == '@';
    bool quoted = end - text >= 2 && *text == '"' && end[-1] == '"';
    mw_format(out, size, "%.*s", (int)(end - text) - 2 * quoted, text + quoted);
}
