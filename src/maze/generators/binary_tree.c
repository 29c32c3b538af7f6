#include "maze/generator.h"

static mw_status generate(mw_carver *carver)
{
    for (int row = 0; row < carver->rows; row++)
        for (int column = 0; column < carver->columns; column++) {
            int cell = mw_cell_at(carver, row, column);
            bool north = row > 0 && (column == 0 || mw_random_bits(carver, 1));
            mw_show(carver, MW_CURRENT, cell);
            mw_show(carver, MW_DONE, cell);
            if (row > 0 || column > 0)
                mw_carve(carver, cell, north ? MW_NORTH : MW_WEST);
        }
    return MW_OK;
}

static const char pseudocode[] = "c|For each cell, row by row:\n"
                                 "d|  Toss a coin: north or west.\n"
                                 "o|  Open the wall on that side.\n";

const mw_generator mw_binary_tree = {
    {"binary-tree", "binary ",
     "Every cell tosses a coin. Heads, it opens into the row before; tails, into the column "
     "before. So "
     "each cell has exactly one way to the first corner, and nothing has to be remembered.",
     "two long straight corridors along the edges, and a slant in everything", pseudocode},
    MW_NEEDS_RECTANGLE,
    generate};
