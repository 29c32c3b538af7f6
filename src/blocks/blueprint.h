/* blueprint.h - the role of every block of a maze in the world. */
#ifndef MW_BLOCKS_BLUEPRINT_H
#define MW_BLOCKS_BLUEPRINT_H

#include "blocks/layout.h"
#include "blocks/palette.h"
#include "maze/solver.h"

typedef struct {
    mw_box box;
    mw_scale scale;
    int storeys;
    uint8_t roles[]; /* an mw_role for each block, in mw_box_index order */
} mw_blueprint;

/* What goes with a maze. May be {0}. */
typedef struct {
    const int *path; /* cells to mark, each next to the last */
    int path_cells;
    const int *heat; /* for each cell, a distance to colour the floor by */
    int farthest;
    bool loot;
    int64_t seed; /* chooses the dead ends that get a chest */
} mw_dressing;

/* All air. The caller frees it with free(). NULL if memory ran out. */
mw_blueprint *mw_blueprint_new(const mw_layout *layout);

void mw_blueprint_draw(mw_blueprint *blueprint, const mw_layout *layout, int copy,
                       const mw_maze *maze, const mw_dressing *dressing);

static inline mw_role mw_blueprint_role(const mw_blueprint *blueprint, mw_pos pos)
{
    return mw_box_holds(blueprint->box, pos) ? blueprint->roles[mw_box_index(blueprint->box, pos)]
                                             : MW_AIR;
}

int mw_blueprint_count(const mw_blueprint *blueprint, mw_role role);

#endif
