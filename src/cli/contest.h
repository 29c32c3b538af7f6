/* contest.h - the results of the challenge, printed. */
#ifndef MW_CLI_CONTEST_H
#define MW_CLI_CONTEST_H

#include "puzzles/blind.h"

typedef struct {
    mw_buffer script;
    mw_attempt attempts[MW_USUAL_COURSES];
} mw_contestant;

typedef struct {
    mw_course courses[MW_USUAL_COURSES];
    int course_count;
    mw_entrant *entrants; /* our own players come last */
    mw_contestant *players;
    int count;
} mw_contest;

void mw_print_contest(const mw_contest *contest);
void mw_print_contest_json(const mw_contest *contest);

#endif
