/* round.h - one maze being played in an open terminal. */
#ifndef MW_CLI_ROUND_H
#define MW_CLI_ROUND_H

#include "maze/generator.h"

typedef struct {
    const mw_maze *maze;
    const mw_trace *trace; /* of its generator, to show first; may be empty */
    bool from_open;        /* that generator adds walls */
    int colours;           /* the player's choice, which outlives the round */

    /* Set by a win without a look at the path. */
    mw_millis time;
    int moves;
} mw_round;

typedef enum { MW_ROUND_LEFT, MW_ROUND_AGAIN, MW_ROUND_NO_MEMORY } mw_round_end;

mw_round_end mw_round_play(mw_round *round);

#endif
