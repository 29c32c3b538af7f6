/* walk.h - a person's way through a maze, move by move. */
#ifndef MW_MAZE_WALK_H
#define MW_MAZE_WALK_H

#include "maze/maze.h"

typedef struct {
    const mw_maze *maze;
    int *trail, length, capacity; /* length + 1 cells from the entry; stepping back shortens it */
    int moves;
} mw_walk;

/* Stands at the entry. False if memory ran out. The caller frees `trail`. */
bool mw_walk_start(mw_walk *walk, const mw_maze *maze);

static inline int mw_walk_cell(const mw_walk *walk)
{
    return walk->trail[walk->length];
}

static inline bool mw_walk_is_over(const mw_walk *walk)
{
    return mw_maze_is_goal(walk->maze, mw_walk_cell(walk));
}

/* Each is false, and changes nothing, if there is no such move. */
bool mw_walk_move(mw_walk *walk, mw_side side);
bool mw_walk_retrace(mw_walk *walk);

#endif
