#include "maze/generators/walks.h"

static mw_status generate(mw_carver *carver)
{
    mw_wander(carver, mw_start_anywhere(carver), carver->open_count - 1);
    return MW_OK;
}

static const char pseudocode[] = "|Start in any cell.\n"
                                 "|Until every cell is in the maze:\n"
                                 "c|  Step to a random neighbour.\n"
                                 "|  If it is new:\n"
                                 "od|    Open the wall that you came through.\n";

const mw_generator mw_aldous_broder = {
    {"aldous-broder", "aldous broder ",
     "A walker wanders with no plan at all, even through cells it has seen. Whenever it enters a "
     "new "
     "cell, it breaks the wall it came through. Every possible maze has exactly the same chance.",
     "a fast start, and a long wait for the last few cells", pseudocode},
    MW_WANDERS,
    generate};
