/* box.h - walls as box-drawing characters, for a file or a terminal. */
#ifndef MW_FORMATS_BOX_H
#define MW_FORMATS_BOX_H

#include "maze/maze.h"

/* Whether a wall is drawn on a side of a place, which may be outside the maze. */
bool mw_box_has_wall(const mw_maze *maze, mw_place place, mw_side side);

/* The character for the corner at the top left of a place. */
const char *mw_box_corner(const mw_maze *maze, mw_place place);

/* The character for a cell's end or shaft, or NULL. */
const char *mw_box_sign(const mw_maze *maze, int cell);

#endif
