#include <stdio.h>
#include <stdlib.h>

#include "bench.h"

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double values[BENCH_SEEDS])
{
    qsort(values, BENCH_SEEDS, sizeof *values, ascending);
    return values[BENCH_SEEDS / 2];
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: bench PATH-OF-MAZEWRIGHT\n", stderr);
        return 2;
    }
    bench_game_cost();
    bool measured = bench_server_cost(argv[1]);
    bench_generator_cost();
    return !measured;
}
