#include "maze/generators/walks.h"

static mw_status generate(mw_carver *carver)
{
    mw_wander(carver, mw_start_anywhere(carver), carver->open_count / 3);
    return mw_wilson_walks(carver);
}

static const char pseudocode[] = "c|Step from cell to cell at random.\n"
                                 "o|  Open the way into each new cell.\n"
                                 "|Once a third is done, for each cell that is left:\n"
                                 "f|  Wander until you meet the maze.\n"
                                 "u|  Rub out each loop that you make.\n"
                                 "|  Dig the path that is left.\n";

const mw_generator mw_houston = {{"houston", NULL,
                                  "Aldous-Broder is quick at the start, and Wilson is quick at the "
                                  "end. So this uses the first for a "
                                  "third of the cells, and the second for the rest. The price is "
                                  "that some mazes become a little "
                                  "more likely than others.",
                                  "the moment when the walker starts leaving a trail", pseudocode},
                                 MW_WANDERS,
                                 generate};
