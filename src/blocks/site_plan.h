/* site_plan.h - plans that save, restore and clear a site. */
#ifndef MW_BLOCKS_SITE_PLAN_H
#define MW_BLOCKS_SITE_PLAN_H

#include "blocks/plan.h"
#include "blocks/site.h"

typedef struct {
    const char *loose, *solid;
} mw_seal;

extern const mw_seal mw_seals[];

/* Each makes a whole, ordered plan, which the caller frees also after MW_ERR_NOMEM. */
mw_status mw_plan_save(mw_box site, mw_plan *out, mw_error *err);
mw_status mw_plan_restore(mw_box site, mw_heights world, mw_plan *out, mw_error *err);

/* Adds the steps that empty one zone of players, animals and blocks, and keep it dry. */
void mw_plan_clearing(mw_plan *plan, mw_box site, mw_heights world, int zone);

#endif
