#include "maze/generator.h"

#include <string.h>

const mw_generator *const mw_generators[] = {&mw_backtracker, NULL};

mw_place mw_carver_random_place(mw_carver *carver, mw_region within)
{
    int index = mw_rng_below(&carver->rng, within.rows * within.columns);
    return (mw_place){within.top + index / within.columns, within.left + index % within.columns,
                      carver->layer};
}

static void clear_region(mw_carver *carver)
{
    mw_region region = carver->region;
    for (int row = region.top; row < region.top + region.rows; row++) {
        int first = mw_maze_cell(carver->maze, (mw_place){row, region.left, carver->layer});
        memset(carver->maze->cells + first, 0, (size_t)region.columns);
    }
}

/* A ladder needs a wall to hang on, and must not start on the exit or under another ladder. */
static bool can_hold_ladder(const mw_maze *maze, int cell)
{
    int above = cell - maze->size.rows * maze->size.columns;
    bool under_ladder =
        above >= 0 && (above == maze->entry.cell || mw_maze_is_open(maze, above, MW_UP));
    return (maze->cells[cell] & MW_LEVEL_PASSAGES) != MW_LEVEL_PASSAGES && !under_ladder &&
           cell != maze->exit.cell;
}

/* Opens the way into the carver's layer from above. The search ends: a tree has at least two
 * cells with a wall in any 3 x 3 square, and a layer has four corners. */
static void open_from_above(mw_carver *carver, mw_region above)
{
    mw_region shared = above.rows < carver->region.rows ? above : carver->region;
    int cell;
    do
        cell = mw_maze_cell(carver->maze, mw_carver_random_place(carver, shared));
    while (!can_hold_ladder(carver->maze, cell));
    if (carver->layer == 0)
        carver->maze->entry = (mw_end){cell, MW_UP};
    else
        mw_maze_open(carver->maze, cell, MW_UP);
}

static mw_status carve_layers(const mw_recipe *recipe, mw_maze *maze, mw_error *err)
{
    mw_size grid = maze->size;
    mw_region lowest = mw_shape_region(recipe->shape, grid, grid.layers - 1);
    mw_place last = {lowest.top + lowest.rows - 1, lowest.left + lowest.columns - 1,
                     grid.layers - 1};
    maze->entry = (mw_end){0, MW_NORTH};
    maze->exit = (mw_end){mw_maze_cell(maze, last), MW_SOUTH};
    memset(maze->cells, MW_ABSENT, (size_t)mw_maze_cell_count(maze));

    mw_carver carver = {.maze = maze, .rng = {(uint64_t)recipe->seed}};
    for (; carver.layer < grid.layers; carver.layer++) {
        carver.region = mw_shape_region(recipe->shape, grid, carver.layer);
        if (carver.region.rows < 2 || carver.region.columns < 2)
            return mw_fail(err, MW_ERR_RANGE, "A maze needs at least 2 rows and 2 columns.");
        clear_region(&carver);
        if (recipe->generator->generate(&carver) != MW_OK)
            return mw_fail_memory(err);
        if (grid.layers > 1)
            open_from_above(&carver,
                            mw_shape_region(recipe->shape, grid, mw_max(carver.layer - 1, 0)));
    }
    return MW_OK;
}

mw_status mw_generate(const mw_recipe *recipe, mw_maze **out, mw_error *err)
{
    mw_status status = mw_maze_new(recipe->shape->grid(recipe->asked), out, err);
    if (status == MW_OK)
        status = carve_layers(recipe, *out, err);
    if (status != MW_OK) {
        mw_maze_free(*out);
        *out = NULL;
    }
    return status;
}
