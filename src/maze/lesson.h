/* lesson.h - what an algorithm is called, and how to explain it to a twelve-year-old. */
#ifndef MW_MAZE_LESSON_H
#define MW_MAZE_LESSON_H

#include "base/common.h"

typedef struct {
    const char *name;
    const char *other_names; /* squashed, with a space after each; or NULL */
    const char *explanation; /* three sentences */
    const char *look_for;
    /* Each line starts with the events of a trace that light it, and a bar. The events are the
     * letters ufdcox, in the order of mw_event_kind. */
    const char *pseudocode;
} mw_lesson;

/* Whether `typed` names it, whatever its capitals, spaces, hyphens and final "'s". */
bool mw_lesson_is_called(const mw_lesson *lesson, const char *typed);

#endif
