/* reader.h - reads a maze back from the simulator's blocks, knowing nothing of how it was made. */
#ifndef MW_TESTS_SUPPORT_READER_H
#define MW_TESTS_SUPPORT_READER_H

#include "sim/world.h"

typedef struct {
    const char *problem; /* NULL for a perfect, walkable maze with two ends */
    int storey_count;
    mw_box storeys[96]; /* the lower row of each one's walls, lowest first */
    mw_pos ends[2];
    int path_blocks, torches;
    bool lit; /* a torch is on all of the way between the ends but shafts and doors, and nowhere
                 else */
} maze_reading;

maze_reading read_maze(const sim_world *world, mw_box within);

#endif
