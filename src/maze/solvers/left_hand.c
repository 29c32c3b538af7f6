/* Left hand on the wall: turn left if you can, else go ahead, right or back. A shaft that leads
 * down is always taken. */
#include "maze/solver.h"

static void walk(mw_walker *walker)
{
    const mw_maze *maze = walker->maze;
    mw_side heading = maze->entry.door == MW_UP ? MW_SOUTH : mw_opposite(maze->entry.door);
    /* With more moves than cells times headings, it must be going round in a circle. */
    int patience = MW_LEVEL_SIDES * mw_maze_cell_count(maze);
    while (walker->cell != maze->exit.cell && walker->route.steps < patience) {
        if (mw_maze_is_open(maze, walker->cell, MW_DOWN)) {
            mw_walker_move(walker, MW_DOWN);
            continue;
        }
        if (!(maze->cells[walker->cell] & MW_LEVEL_PASSAGES))
            return;
        heading = mw_turn(heading, -1);
        while (!mw_maze_is_open(maze, walker->cell, heading))
            heading = mw_turn(heading, 1);
        mw_walker_move(walker, heading);
    }
}

const mw_solver mw_left_hand = {.name = "left-hand", .walk = walk};
