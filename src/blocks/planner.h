/* planner.h - covers a blueprint with few commands. */
#ifndef MW_BLOCKS_PLANNER_H
#define MW_BLOCKS_PLANNER_H

#include "blocks/blueprint.h"
#include "blocks/plan.h"
#include "blocks/site.h"

typedef enum {
    MW_NO_CLONES,
    MW_CLONE_IN_ZONE, /* for when only one zone may be loaded at a time */
    MW_CLONE_ANYWHERE,
} mw_cloning;

typedef struct {
    mw_box site;
    mw_heights world;
    mw_cloning cloning;
    int first_zone; /* earlier ones stand already, and are neither written nor read */
} mw_plan_options;

/* Makes an ordered plan that clears the site and builds the blueprint on it, whatever was there.
 * The caller frees *out, also after the only failure, MW_ERR_NOMEM. */
mw_status mw_plan_build(const mw_blueprint *blueprint, const mw_plan_options *options, mw_plan *out,
                        mw_error *err);

#endif
