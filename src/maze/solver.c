#include "maze/solver.h"

#include <stdlib.h>

const mw_solver *const mw_solvers[] = {&mw_left_hand, NULL};

void mw_walker_move(mw_walker *walker, mw_side side)
{
    mw_route *route = &walker->route;
    int cell = mw_maze_neighbour(walker->maze, walker->cell, side);
    int place = walker->place_on_path[cell];
    bool been_here = place <= route->length && route->path[place] == cell;
    route->length = been_here ? place : route->length + 1;
    route->path[route->length] = cell;
    route->steps++;
    walker->place_on_path[cell] = route->length;
    walker->cell = cell;
}

mw_status mw_solve(const mw_solver *solver, const mw_maze *maze, mw_route *out, mw_error *err)
{
    size_t cells = (size_t)mw_maze_cell_count(maze);
    mw_walker walker = {.maze = maze,
                        .cell = maze->entry.cell,
                        .route.path = malloc(cells * sizeof(int)),
                        .place_on_path = calloc(cells, sizeof(int))};
    bool ready = walker.route.path && walker.place_on_path;
    if (ready) {
        walker.route.path[0] = walker.cell;
        solver->walk(&walker);
        walker.route.solved = walker.cell == maze->exit.cell;
    }
    free(walker.place_on_path);
    *out = walker.route;
    return ready ? MW_OK : mw_fail_memory(err);
}

void mw_route_free(mw_route *route)
{
    free(route->path);
    route->path = NULL;
}
