/* blueprint.h - the role of every block of a maze in the world. */
#ifndef MW_BLOCKS_BLUEPRINT_H
#define MW_BLOCKS_BLUEPRINT_H

#include "blocks/layout.h"
#include "blocks/palette.h"
#include "maze/solver.h"

typedef struct {
    mw_box box;
    int storeys;     /* one every MW_STOREY_HEIGHT blocks from the bottom of the box */
    uint8_t roles[]; /* an mw_role for each block, in mw_box_index order */
} mw_blueprint;

/* `route` is the path to mark, or NULL. The caller frees *out with free().
 * Fails only with MW_ERR_NOMEM. */
mw_status mw_blueprint_new(const mw_maze *maze, const mw_route *route, const mw_layout *layout,
                           mw_blueprint **out, mw_error *err);

static inline mw_role mw_blueprint_role(const mw_blueprint *blueprint, mw_pos pos)
{
    return mw_box_holds(blueprint->box, pos) ? blueprint->roles[mw_box_index(blueprint->box, pos)]
                                             : MW_AIR;
}

int mw_blueprint_count(const mw_blueprint *blueprint, mw_role role);

#endif
