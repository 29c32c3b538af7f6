#include "support/test.h"

#include "maze/generator.h"
#include "maze/solver.h"

static mw_maze *must_generate(const mw_generator *generator, int shape, mw_size asked, int64_t seed)
{
    mw_maze *maze;
    assert_int_equal(
        mw_generate(&(mw_recipe){&mw_shapes[shape], asked, generator, seed}, &maze, NULL), MW_OK);
    return maze;
}

/* Returns the distance from the entry to the exit. */
static int check_is_tree(const mw_maze *maze, int64_t cells)
{
    static int queue[4096], distance[4096];
    memset(distance, -1, sizeof distance);
    int reached = 1, passages = 0;
    queue[0] = maze->entry.cell;
    distance[queue[0]] = 0;
    for (int at = 0; at < reached; at++)
        for (mw_side side = MW_NORTH; side <= MW_DOWN; side++) {
            if (!mw_maze_is_open(maze, queue[at], side))
                continue;
            int next = mw_maze_neighbour(maze, queue[at], side);
            assert_true(mw_maze_is_open(maze, next, mw_opposite(side)) &&
                        !(maze->cells[next] & MW_ABSENT));
            passages++;
            if (distance[next] < 0) {
                distance[next] = distance[queue[at]] + 1;
                queue[reached++] = next;
            }
        }
    assert_int_equal(reached, cells);
    assert_int_equal(passages, 2 * (cells - 1));
    return distance[maze->exit.cell];
}

static void check_solvers(const mw_maze *maze, int shortest)
{
    for (int i = 0; mw_solvers[i]; i++) {
        mw_route route;
        assert_int_equal(mw_solve(mw_solvers[i], maze, &route, NULL), MW_OK);
        assert_true(route.solved && route.steps >= route.length);
        assert_int_equal(route.length, shortest);
        mw_route_free(&route);
    }
}

TEST(every_generator_makes_perfect_mazes_that_every_solver_solves)
{
    static const mw_size sizes[] = {{2, 2, 2}, {2, 9, 3}, {9, 2, 4}, {17, 8, 7}};
    for (int row = 0; mw_generators[row]; row++)
        for (int seed = 0; seed < 800; seed++) {
            int shape = seed % MW_SHAPE_COUNT;
            mw_maze *maze = must_generate(mw_generators[row], shape, sizes[seed / 4 % 4], seed);
            check_solvers(maze,
                          check_is_tree(maze, mw_shape_cell_count(&mw_shapes[shape], maze->size)));
            mw_maze_free(maze);
        }
}

/* If this fails, seeds that people have written down give other mazes. */
TEST(a_seed_gives_the_same_maze_in_every_release)
{
    static const uint32_t pinned[MW_SHAPE_COUNT] = {2028459749U, 4121153766U, 1937300435U,
                                                    748308070U};
    for (int shape = 0; shape < MW_SHAPE_COUNT; shape++) {
        mw_maze *maze = must_generate(&mw_backtracker, shape, (mw_size){7, 11, 4}, 7);
        uint32_t hash = (uint32_t)(maze->entry.cell * 1000 + maze->exit.cell);
        for (int cell = 0; cell < mw_maze_cell_count(maze); cell++)
            hash = hash * 31 + maze->cells[cell];

        assert_int_equal(hash, pinned[shape]);
        mw_maze_free(maze);
    }
}

/* Heading south, east is on the left: that dead end is walked, and the one to the west is not. */
TEST(the_left_hand_solver_turns_left_first)
{
    mw_maze *maze;
    assert_int_equal(mw_maze_new((mw_size){2, 4, 1}, &maze, NULL), MW_OK);
    maze->entry = (mw_end){1, MW_NORTH};
    maze->exit = (mw_end){5, MW_SOUTH};
    mw_maze_open(maze, 1, MW_WEST);
    mw_maze_open(maze, mw_maze_open(maze, 1, MW_EAST), MW_EAST);
    mw_route route;
    assert_int_equal(mw_solve(&mw_left_hand, maze, &route, NULL), MW_OK);
    assert_false(route.solved);
    mw_route_free(&route);

    mw_maze_open(maze, 1, MW_SOUTH);
    assert_int_equal(mw_solve(&mw_left_hand, maze, &route, NULL), MW_OK);
    assert_int_equal(route.steps, 5);
    assert_int_equal(route.length, 1);
    mw_route_free(&route);
    mw_maze_free(maze);
}

TEST(impossible_sizes_are_refused)
{
    static const mw_size sizes[] = {{0, 5, 2}, {1, 5, 2}, {5, 5, -1}, {INT32_MAX, INT32_MAX, 9}};
    for (int i = 0; i < MW_COUNT(sizes); i++) {
        mw_maze *maze;
        assert_int_equal(
            mw_generate(&(mw_recipe){&mw_shapes[1], sizes[i], &mw_backtracker, 1}, &maze, NULL),
            MW_ERR_RANGE);
        assert_null(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(every_generator_makes_perfect_mazes_that_every_solver_solves),
        CASE(a_seed_gives_the_same_maze_in_every_release),
        CASE(the_left_hand_solver_turns_left_first),
        CASE(impossible_sizes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
