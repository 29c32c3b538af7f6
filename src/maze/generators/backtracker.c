/* Recursive backtracker: from a random cell, keep carving into a random unvisited neighbour, and
 * step back when there is none. The recursion is a stack of one byte per step. */
#include <stdlib.h>

#include "maze/generator.h"

/* A cell that has been visited has a passage. */
static int unvisited_sides(const mw_carver *carver, int cell, mw_place at, mw_side *out)
{
    mw_region region = carver->region;
    const bool inside[MW_LEVEL_SIDES] = {
        [MW_NORTH] = at.row > region.top,
        [MW_EAST] = at.column < region.left + region.columns - 1,
        [MW_SOUTH] = at.row<region.top + region.rows - 1, [MW_WEST] = at.column> region.left,
    };
    int count = 0;
    for (mw_side side = MW_NORTH; side <= MW_WEST; side++)
        if (inside[side] && !carver->maze->cells[mw_maze_neighbour(carver->maze, cell, side)])
            out[count++] = side;
    return count;
}

static mw_status generate(mw_carver *carver)
{
    uint8_t *trail = malloc((size_t)carver->region.rows * (size_t)carver->region.columns);
    if (!trail)
        return MW_ERR_NOMEM;
    mw_place at = mw_carver_random_place(carver, carver->region);
    for (int depth = 0;;) {
        int cell = mw_maze_cell(carver->maze, at);
        mw_side choices[MW_LEVEL_SIDES];
        int count = unvisited_sides(carver, cell, at, choices);
        mw_side side;
        if (count > 0) {
            side = choices[count > 1 ? mw_rng_below(&carver->rng, count) : 0];
            mw_maze_open(carver->maze, cell, side);
            trail[depth++] = (uint8_t)side;
        } else if (depth > 0) {
            side = mw_opposite(trail[--depth]);
        } else {
            break;
        }
        at.row += mw_rows_towards(side);
        at.column += mw_columns_towards(side);
    }
    free(trail);
    return MW_OK;
}

const mw_generator mw_backtracker = {.name = "backtracker", .generate = generate};
