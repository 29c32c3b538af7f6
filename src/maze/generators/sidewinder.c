#include "maze/generator.h"

static mw_status generate(mw_carver *carver)
{
    for (int row = 0; row < carver->rows; row++) {
        int run = mw_cell_at(carver, row, 0), last = run + carver->columns - 1;
        for (int cell = run; cell <= last; cell++) {
            mw_show(carver, MW_CURRENT, cell);
            mw_show(carver, MW_FRONTIER, cell);
            if (cell < last && (row == 0 || mw_random_bits(carver, 1))) {
                mw_carve(carver, cell, MW_EAST);
                continue;
            }
            if (row > 0)
                mw_carve(carver, run + mw_rng_below(&carver->rng, cell - run + 1), MW_NORTH);
            for (; run <= cell; run++)
                mw_show(carver, MW_DONE, run);
        }
    }
    return MW_OK;
}

static const char pseudocode[] = "c|For each cell, row by row:\n"
                                 "f|  Add it to the run, and toss a coin.\n"
                                 "o|  Open east, or else north from a random cell of the run.\n"
                                 "d|  After north, the run is done.\n";

const mw_generator mw_sidewinder = {
    {"sidewinder", NULL,
     "It walks along each row and tosses a coin. Heads, the corridor gets one cell longer; tails, "
     "it ends, "
     "and one of its cells opens into the row before. The first row has no row before it, so it is "
     "one "
     "long corridor.",
     "that from any cell you can reach the first row without ever stepping away from it",
     pseudocode},
    MW_NEEDS_RECTANGLE,
    generate};
