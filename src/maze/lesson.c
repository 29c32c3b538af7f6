#include "maze/lesson.h"

#include <string.h>

#include "base/text.h"

/* Keeps only the letters and digits. */
static size_t squash(const char *text, char *out, size_t size)
{
    size_t length = 0;
    for (; *text && length + 1 < size; text++)
        if (mw_is_digit(*text) || (mw_lower(*text) >= 'a' && mw_lower(*text) <= 'z'))
            out[length++] = mw_lower(*text);
    out[length] = '\0';
    return length;
}

bool mw_lesson_is_called(const mw_lesson *lesson, const char *typed)
{
    char name[48], word[48], names[200], wanted[52];
    squash(lesson->name, name, sizeof name);
    size_t length = squash(typed, word, sizeof word);
    mw_format(names, sizeof names, " %s %s", name, lesson->other_names ? lesson->other_names : "");
    for (size_t dropped = 0; dropped < length && dropped <= (word[length - 1] == 's'); dropped++) {
        mw_format(wanted, sizeof wanted, " %.*s ", (int)(length - dropped), word);
        if (strstr(names, wanted))
            return true;
    }
    return false;
}
