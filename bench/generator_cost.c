#include <stdio.h>
#include <stdlib.h>

#include "base/os.h"
#include "bench.h"
#include "maze/generator.h"
#include "maze/measure.h"

static mw_maze *generate(const mw_generator *generator, int side, int seed)
{
    mw_maze *maze;
    if (mw_generate(&(mw_recipe){&mw_shapes[0], {side, side, 1}, generator, seed}, NULL, &maze,
                    NULL) != MW_OK)
        abort();
    return maze;
}

static double dead_end_share(const mw_generator *generator)
{
    enum { SEEDS = 50 };
    double share = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        mw_maze *maze = generate(generator, 100, seed);
        mw_stats stats;
        if (mw_measure(maze, &stats, NULL) == MW_OK)
            share += 100.0 * stats.dead_ends / stats.cells / SEEDS;
        mw_maze_free(maze);
    }
    return share;
}

void bench_generator_cost(void)
{
    enum { SIDE = 2000 };
    printf("\n| generator | ns a cell | dead ends |\n|---|--:|--:|\n");
    for (int row = 0; mw_generators[row]; row++) {
        double times[BENCH_SEEDS];
        for (int i = 0; i < BENCH_SEEDS; i++) {
            mw_millis start = mw_clock();
            mw_maze_free(generate(mw_generators[row], SIDE, i + 1));
            times[i] = (double)(mw_clock() - start) * 1e6 / (SIDE * SIDE);
        }
        printf("| `%s` | %.0f | %.1f%% |\n", mw_generators[row]->lesson.name, bench_median(times),
               dead_end_share(mw_generators[row]));
        fflush(stdout);
    }
}
