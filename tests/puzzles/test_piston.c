#include "support/test.h"

#include "puzzles/piston.h"

TEST(the_known_seeds_take_their_known_moves)
{
    static const int known[][2] = {{8, 0},       {9, 1},       {1572933, 3}, {244532, 4},
                                   {543728, 5},  {1006728, 6}, {1017164, 7}, {177779, 27},
                                   {294755, 35}, {0, -1},      {100000, -1}};
    assert_string_equal(mw_board_spell(mw_board_of(100000)).text, "x.oo/..../@oo./o.o.");
    assert_string_equal(mw_board_spell(mw_board_of(100000 + MW_UNTURNED_SEEDS)).text,
                        "o@.x/.o../oo.o/...o");
    for (int i = 0; i < 4 * MW_COUNT(known); i++) {
        mw_piston_solution solution;
        assert_int_equal(
            mw_solve_board(mw_board_of((uint32_t)(known[i / 4][0] + i % 4 * MW_UNTURNED_SEEDS)),
                           &solution, NULL),
            MW_OK);
        assert_int_equal(solution.length, known[i / 4][1]);
    }
}

/* The rules a second time, on letters: it shares nothing with the bits but the names of the moves.
 */
static void push_naively(char grid[4][4], const char *move)
{
    char *line[4];
    for (int i = 0; i < 4; i++)
        line[i] = move[2] == 'u'   ? &grid[3 - i][move[0] - 'A']
                  : move[2] == 'd' ? &grid[i][move[0] - 'A']
                  : move[2] == 'r' ? &grid['4' - move[0]][i]
                                   : &grid['4' - move[0]][3 - i];
    int gap = 0;
    while (gap < 4 && *line[gap] != '.')
        gap++;
    for (int i = gap; gap < 4 && i >= 0; i--)
        *line[i] = (char)(i ? *line[i - 1] : '.');
}

TEST(solutions_win_under_a_naive_reading_of_the_rules_and_match_the_census)
{
    int8_t *fewest = mw_piston_census();
    int unsolvable = 0, hardest = 0;
    for (int seed = 0; seed < MW_UNTURNED_SEEDS; seed++) {
        unsolvable += fewest[seed] < 0;
        hardest = mw_max(hardest, fewest[seed]);
    }
    assert_true(unsolvable == 426070 && hardest == MW_HARDEST_PISTON);
    mw_rng rng = {1};
    for (int i = 0; i < 1500; i++) {
        int seed = mw_rng_below(&rng, 4 * MW_UNTURNED_SEEDS);
        mw_board board = mw_board_of((uint32_t)seed), again;
        mw_piston_solution solution;
        assert_int_equal(mw_read_board(mw_board_spell(board).text, &again, NULL), MW_OK);
        assert_int_equal(mw_seed_of(again), seed);
        assert_int_equal(mw_solve_board(board, &solution, NULL), MW_OK);
        assert_int_equal(solution.length, fewest[seed % MW_UNTURNED_SEEDS]);
        char grid[4][4];
        for (int cell = 0; cell < 16; cell++)
            grid[cell / 4][cell % 4] = (char)(cell == board.player       ? '@'
                                              : board.things >> cell & 1 ? 'o'
                                                                         : '.');
        for (int move = 0; move < solution.length; move++)
            push_naively(grid, mw_move_spell(solution.moves[move]).text);
        assert_int_equal(grid[board.goal / 4][board.goal % 4] == '@', solution.length >= 0);
    }
    free(fewest);
}

TEST(a_random_puzzle_has_exactly_the_difficulty_asked_for)
{
    static const int lengths[] = {0, 1, 8, 35};
    mw_rng rng = {2};
    int seed;
    for (int i = 0; i < MW_COUNT(lengths); i++) {
        mw_piston_solution solution;
        assert_int_equal(mw_random_piston_seed(lengths[i], &rng, &seed, NULL), MW_OK);
        mw_solve_board(mw_board_of((uint32_t)seed), &solution, NULL);
        assert_int_equal(solution.length, lengths[i]);
    }
    assert_int_equal(mw_random_piston_seed(36, &rng, &seed, NULL), MW_ERR_RANGE);
}

TEST(seeds_boards_and_moves_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        int seed;
    } seeds[] = {{"100000", 100000},
                 {"0x100000", 0x100000},
                 {" 03BB34\t", 244532},
                 {"000010", 10},
                 {"-1", 0x7FFFFF},
                 {"4294967295", 0x7FFFFF},
                 {"0X9", 9},
                 {"4294967296", -1},
                 {"-2147483649", -1},
                 {"ff", -1},
                 {"0x", -1},
                 {"1 2", -1},
                 {"", -1},
                 {"1.5", -1}};
    for (int i = 0; i < MW_COUNT(seeds); i++) {
        int seed = -1;
        assert_int_equal(mw_read_piston_seed(seeds[i].text, &seed, NULL) == MW_OK,
                         seeds[i].seed >= 0);
        assert_int_equal(seed, seeds[i].seed);
    }
    static const char *const wrong[] = {"",
                                        "x.oo/..../@oo./o.o",
                                        "x.o/o..../@oo./o.o.",
                                        "x.oo/..../@oo./o.o.o",
                                        "..oo/..../@oo./o.o.",
                                        "x.oo/..../.oo./o.o.",
                                        "x@oo/..../@oo./o.o."};
    mw_board board;
    for (int i = 0; i < MW_COUNT(wrong); i++)
        assert_int_equal(mw_read_board(wrong[i], &board, NULL), MW_ERR_INPUT);
    assert_int_equal(mw_read_board("X . O O\r\n. . . .\r\n@ 0 0 .\r\no . o .\r\n", &board, NULL),
                     MW_OK);
    assert_int_equal(mw_seed_of(board), 100000);
    assert_true(mw_read_move("a UP") == 0 && mw_read_move("4left") == 15 &&
                mw_read_move("A left") < 0 && mw_read_move("") < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(the_known_seeds_take_their_known_moves),
        CASE(solutions_win_under_a_naive_reading_of_the_rules_and_match_the_census),
        CASE(a_random_puzzle_has_exactly_the_difficulty_asked_for),
        CASE(seeds_boards_and_moves_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
