#include "trees.h"

#include "maze/shift.h"
#include "maze/solver.h"

/* Checks that the path is a real one. The route comes back without it. */
static mw_route solve(const mw_solver *solver, const mw_maze *maze)
{
    mw_route route;
    assert_int_equal(mw_solve(solver, maze, NULL, &route, NULL), MW_OK);
    assert_int_equal(route.path[0], maze->entry.cell);
    assert_int_equal(route.path[route.length] == maze->exit.cell, route.outcome != MW_NO_WAY);
    for (int i = 0; i < route.length; i++) {
        bool joined = false;
        for (mw_side side = MW_NORTH; side <= MW_DOWN; side++)
            joined |= mw_maze_is_open(maze, route.path[i], side) &&
                      mw_maze_neighbour(maze, route.path[i], side) == route.path[i + 1];
        assert_true(joined);
    }
    mw_route_free(&route);
    return route;
}

static bool finds_the_shortest(const mw_solver *solver)
{
    return solver == &mw_bfs || solver == &mw_astar || solver == &mw_bidirectional ||
           solver == &mw_dead_end;
}

TEST(every_solver_ends_on_every_maze)
{
    for (int seed = 0; seed < 700; seed++) {
        mw_recipe recipe = {&mw_shapes[seed % 4],
                            {2 + seed % 11, 3 + seed % 7, 2 + seed % 3},
                            mw_generators[seed % 17],
                            seed,
                            .many_shafts = seed % 4 && seed % 5 < 2,
                            .loops = seed % 3 ? 0 : 100};
        recipe.exit.kind = seed % 7 < 3 ? MW_END_IN_CENTRE : MW_USUAL_END;
        mw_maze *maze = must_generate(recipe, NULL);
        int shortest = stats_of(maze).path_length;
        for (const mw_solver *const *solver = mw_solvers; *solver; solver++) {
            mw_route route = solve(*solver, maze);
            bool follows =
                *solver == &mw_left_hand || *solver == &mw_right_hand || *solver == &mw_pledge;
            bool inner_goal = recipe.exit.kind || maze->size.layers > 1;
            bool may_fail = *solver == &mw_mouse || (follows && recipe.loops && inner_goal) ||
                            (*solver == &mw_pledge && inner_goal);
            bool exact = !recipe.loops || route.outcome != MW_SOLVED || finds_the_shortest(*solver);
            if ((route.outcome != MW_SOLVED && !may_fail) || route.length < shortest ||
                (exact && route.length != shortest))
                fail_msg("%s, seed %d: outcome %d, length %d of %d", (*solver)->lesson.name, seed,
                         route.outcome, route.length, shortest);
        }
        mw_maze_free(maze);
    }
}

TEST(every_solver_ends_when_there_is_no_way)
{
    for (int seed = 0; seed < 40; seed++) {
        mw_maze *maze = must_generate(
            (mw_recipe){&mw_shapes[seed % 2], {6, 6, 2}, &mw_kruskal, seed, .loops = seed % 3 * 50},
            NULL);
        int shut = seed % 5 ? maze->exit.cell : maze->entry.cell;
        for (mw_side side = MW_NORTH; side <= MW_DOWN; side++)
            if (mw_maze_is_open(maze, shut, side))
                mw_maze_close(maze, shut, side);
        for (int i = 0; mw_solvers[i]; i++)
            assert_int_equal(solve(mw_solvers[i], maze).outcome, MW_NO_WAY);
        mw_maze_free(maze);
    }
}

/* Heading south, east is on the left: the left hand walks that dead end, and the right the other.
 */
TEST(each_hand_turns_its_own_way_first)
{
    mw_maze *maze;
    assert_int_equal(mw_maze_new((mw_size){2, 4, 1}, &maze, NULL), MW_OK);
    maze->entry = (mw_end){1, MW_NORTH};
    maze->exit = (mw_end){mw_maze_open(maze, 1, MW_SOUTH), MW_SOUTH};
    mw_maze_open(maze, 1, MW_WEST);
    mw_maze_open(maze, mw_maze_open(maze, 1, MW_EAST), MW_EAST);
    assert_int_equal(solve(&mw_left_hand, maze).steps, 5);
    assert_int_equal(solve(&mw_right_hand, maze).steps, 3);
    mw_maze_free(maze);
}

TEST(from_the_centre_a_hand_may_circle_but_pledge_gets_out)
{
    int circled = 0;
    for (int seed = 0; seed < 200; seed++) {
        mw_maze *maze = must_generate((mw_recipe){&mw_shapes[0],
                                                  {9, 9, 1},
                                                  mw_generators[seed % 17],
                                                  seed,
                                                  .loops = 100,
                                                  .entry.kind = MW_END_IN_CENTRE},
                                      NULL);
        circled += solve(&mw_left_hand, maze).outcome == MW_CIRCLED;
        assert_int_equal(solve(&mw_pledge, maze).outcome, MW_SOLVED);
        assert_true(solve(&mw_tremaux, maze).steps <= 2 * (int64_t)(80 + count_loops(maze)));
        assert_true(solve(&mw_astar, maze).steps <= solve(&mw_bfs, maze).steps);
        mw_maze_free(maze);
    }
    assert_true(circled > 50);
}

TEST(the_two_hands_together_walk_every_passage_twice)
{
    for (int seed = 0; seed < 50; seed++) {
        mw_maze *maze =
            must_generate((mw_recipe){&mw_shapes[0], {9, 9, 1}, &mw_backtracker, seed}, NULL);
        int64_t both = solve(&mw_left_hand, maze).steps + solve(&mw_right_hand, maze).steps;
        assert_true(mw_maze_ways(maze, maze->exit.cell) > 1 ? both < 160 : both == 160);
        mw_maze_free(maze);
    }
}

static bool not_in_the_first_row(void *context, int cell, mw_side side)
{
    (void)context;
    return mw_min(cell, cell + (side == MW_NORTH ? -8 : 0)) % 64 >= 8;
}

TEST(shifting_keeps_a_maze_perfect_and_closes_only_what_it_may)
{
    for (int seed = 0; seed < 30; seed++) {
        mw_maze *maze = must_generate(
                    (mw_recipe){&mw_shapes[seed % 2], {8, 8, 2}, &mw_wilson, seed}, NULL),
                *old = mw_maze_copy(maze);
        mw_shifter shifter = {{(uint64_t)seed}, maze->entry.cell, not_in_the_first_row, NULL};
        for (int round = 0; round < 30; round++) {
            assert_int_equal(mw_shift(maze, &shifter, 20), MW_OK);
            assert_int_equal(count_loops(maze), 0);
        }
        for (int cell = 0; cell < 8; cell++)
            assert_int_equal(old->cells[cell] & ~maze->cells[cell], 0);
        assert_memory_not_equal(old->cells, maze->cells, 64);
        mw_maze_free(maze);
        mw_maze_free(old);
    }
}

static void check_lesson(const mw_lesson *lesson)
{
    int sentences = 0;
    for (const char *at = lesson->explanation; *at; at++)
        sentences += *at == '.';
    assert_int_equal(sentences, 3);
    assert_true(strlen(lesson->look_for) > 10);
}

TEST(every_algorithm_answers_to_its_name_and_has_three_sentences)
{
    for (int i = 0; mw_generators[i]; i++) {
        assert_ptr_equal(mw_generator_called(mw_generators[i]->lesson.name), mw_generators[i]);
        check_lesson(&mw_generators[i]->lesson);
    }
    for (int i = 0; mw_solvers[i]; i++) {
        assert_ptr_equal(mw_solver_called(mw_solvers[i]->lesson.name), mw_solvers[i]);
        check_lesson(&mw_solvers[i]->lesson);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(every_solver_ends_on_every_maze),
        CASE(every_solver_ends_when_there_is_no_way),
        CASE(each_hand_turns_its_own_way_first),
        CASE(from_the_centre_a_hand_may_circle_but_pledge_gets_out),
        CASE(the_two_hands_together_walk_every_passage_twice),
        CASE(shifting_keeps_a_maze_perfect_and_closes_only_what_it_may),
        CASE(every_algorithm_answers_to_its_name_and_has_three_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
