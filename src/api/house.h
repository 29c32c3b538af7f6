/* house.h - the six mazes of the challenge's ranking, and how our own solvers do on them. */
#ifndef MW_API_HOUSE_H
#define MW_API_HOUSE_H

#include "puzzles/blind.h"

typedef struct mw_house {
    mw_course courses[MW_USUAL_COURSES];
    mw_entrant players[MW_HOUSE_PLAYERS];
} mw_house;

/* Slow, and always the same. The caller frees *out, also after a failure, which can only be
 * MW_ERR_NOMEM. */
mw_status mw_house_new(mw_house **out, mw_error *err);

/* Accepts NULL. */
void mw_house_free(mw_house *house);

#endif
