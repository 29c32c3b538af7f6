#include <stdlib.h>

#include "maze/generators/walks.h"

static mw_status generate(mw_carver *carver)
{
    uint8_t *exits = calloc((size_t)carver->size, 1);
    if (!exits)
        return MW_ERR_NOMEM;
    mw_start_anywhere(carver);
    /* No cell before `first` is unvisited, and none before `cursor` can be hunted. */
    for (int first = 0, cursor = 0; first < carver->size;) {
        if (!mw_is_unvisited(carver, first)) {
            first++;
        } else if (mw_biased_coin(carver)) {
            mw_wilson_walk(carver, first, exits);
            cursor = first;
        } else {
            int prey = mw_hunt(carver, mw_max(cursor, first));
            cursor = mw_dig_until_stuck(carver, prey, prey);
        }
    }
    free(exits);
    return MW_OK;
}

static const char pseudocode[] = "|Until every cell is in the maze, toss a coin:\n"
                                 "f|  Heads: wander until you meet the maze,\n"
                                 "u|    and rub out each loop that you make.\n"
                                 "|  Tails: hunt for a new cell, and go on until stuck.\n"
                                 "od|  Dig that path.\n";

const mw_generator mw_wilson_hunt = {{"wilson-hunt", NULL,
                                      "Each round starts with the toss of a coin, weighted by "
                                      "bias=. Heads, a Wilson walker wanders in "
                                      "from outside until it meets the maze. Tails, a hunter "
                                      "starts beside the maze and digs until it is "
                                      "stuck.",
                                      "two kinds of round, and smooth patches between twiggy ones",
                                      pseudocode},
                                     MW_TAKES_BIAS | MW_WANDERS,
                                     generate};
