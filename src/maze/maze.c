#include "maze/maze.h"

#include <stdlib.h>

mw_status mw_maze_new(mw_size size, mw_maze **out, mw_error *err)
{
    *out = NULL;
    if (size.rows < 1 || size.columns < 1 || size.layers < 1 ||
        (int64_t)size.rows * size.columns > MW_MAX_CELLS / size.layers)
        return mw_fail(err, MW_ERR_RANGE, "A maze needs from 1 to %d cells.", MW_MAX_CELLS);
    *out = calloc(1, sizeof **out + (size_t)size.rows * (size_t)size.columns * (size_t)size.layers);
    if (!*out)
        return mw_fail_memory(err);
    (*out)->size = size;
    (*out)->entry.cell = (*out)->exit.cell = -1;
    return MW_OK;
}

void mw_maze_free(mw_maze *maze)
{
    free(maze);
}

bool mw_maze_has_wall(const mw_maze *maze, int cell, mw_side side)
{
    bool door = (cell == maze->entry.cell && side == maze->entry.door) ||
                (cell == maze->exit.cell && side == maze->exit.door);
    return !door && !mw_maze_is_open(maze, cell, side);
}
