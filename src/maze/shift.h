/* shift.h - origin shift on a finished maze: walls move, and every cell stays reachable. */
#ifndef MW_MAZE_SHIFT_H
#define MW_MAZE_SHIFT_H

#include "base/rng.h"
#include "maze/maze.h"

typedef struct {
    mw_rng rng;
    int origin;
    /* Says whether a wall may appear on that side of a cell just now. */
    bool (*may_close)(void *context, int cell, mw_side side);
    void *context;
} mw_shifter;

/* Tries to move the origin `steps` times. The walls of cells with a ladder stay.
 * Fails only with MW_ERR_NOMEM. */
mw_status mw_shift(mw_maze *maze, mw_shifter *shifter, int steps);

#endif
