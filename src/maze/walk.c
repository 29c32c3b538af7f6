#include "maze/walk.h"

#include "base/buffer.h"

bool mw_walk_start(mw_walk *walk, const mw_maze *maze)
{
    *walk = (mw_walk){.maze = maze};
    walk->trail = mw_grow(NULL, 0, &walk->capacity, sizeof *walk->trail);
    if (walk->trail)
        walk->trail[0] = maze->entry.cell;
    return walk->trail != NULL;
}

bool mw_walk_retrace(mw_walk *walk)
{
    if (walk->length == 0 || mw_walk_is_over(walk))
        return false;
    walk->length--;
    walk->moves++;
    return true;
}

bool mw_walk_move(mw_walk *walk, mw_side side)
{
    if (mw_walk_is_over(walk) || !mw_maze_is_open(walk->maze, mw_walk_cell(walk), side))
        return false;
    int next = mw_maze_neighbour(walk->maze, mw_walk_cell(walk), side);
    if (walk->length > 0 && walk->trail[walk->length - 1] == next)
        return mw_walk_retrace(walk);
    int *trail = mw_grow(walk->trail, walk->length + 1, &walk->capacity, sizeof *trail);
    if (!trail)
        return false;
    walk->trail = trail;
    trail[++walk->length] = next;
    walk->moves++;
    return true;
}
