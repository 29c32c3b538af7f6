/* marks.h - what is drawn in a cell, in any format. */
#ifndef MW_FORMATS_MARKS_H
#define MW_FORMATS_MARKS_H

#include "maze/solver.h"

enum { MW_ON_PATH = 1 << MW_NO_SIDE };

/* For each cell, MW_ON_PATH and a bit for each side by which the path leaves it. `path` may be
 * NULL. The caller frees the result, which is NULL if memory ran out. */
uint8_t *mw_mark_path(const mw_maze *maze, const int *path, int length);

/* The same for a route, which may be NULL or lead nowhere. */
uint8_t *mw_mark_route(const mw_maze *maze, const mw_route *route);

#endif
