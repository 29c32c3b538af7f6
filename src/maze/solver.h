/* solver.h - algorithms that walk a maze, and the path that is left of a walk. */
#ifndef MW_MAZE_SOLVER_H
#define MW_MAZE_SOLVER_H

#include "maze/maze.h"

typedef struct {
    bool solved;
    int steps;  /* moves made, those into and out of dead ends too */
    int length; /* moves along the path */
    int *path;  /* length + 1 cells, from the entry to where the walk ended */
} mw_route;

/* What a solver moves. Each move shortens the route as it goes: coming back to a cell drops the
 * dead end or loop that was walked since. */
typedef struct {
    const mw_maze *maze;
    int cell;
    mw_route route;
    int *place_on_path; /* for each cell; stale unless the path agrees */
} mw_walker;

void mw_walker_move(mw_walker *walker, mw_side side);

typedef struct {
    const char *name;
    void (*walk)(mw_walker *walker); /* until the exit, or until it is sure not to get there */
} mw_solver;

extern const mw_solver mw_left_hand;

/* Ends with NULL. The first is the default. */
extern const mw_solver *const mw_solvers[];

/* The caller frees *out with mw_route_free. Fails only with MW_ERR_NOMEM. */
mw_status mw_solve(const mw_solver *solver, const mw_maze *maze, mw_route *out, mw_error *err);
void mw_route_free(mw_route *route);

#endif
