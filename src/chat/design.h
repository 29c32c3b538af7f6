/* design.h - from a request to a plan, on a worker. */
#ifndef MW_CHAT_DESIGN_H
#define MW_CHAT_DESIGN_H

#include "blocks/planner.h"
#include "chat/job.h"

/* All that is pure about a build: what goes in, then what comes out. */
typedef struct mw_design {
    mw_task task;
    mw_job *job; /* NULL once nobody waits for it */
    void (*on_done)(mw_job *job, struct mw_design *design);

    mw_recipe recipe;
    bool solve;
    mw_layout layout;
    mw_plan_options options;

    mw_status status;
    mw_plan plan;
    mw_pos entrance;
    mw_figures figures;
} mw_design;

/* Does the work at once. The caller frees design->plan. */
void mw_design_work(mw_design *design);

/* Hands a copy of `wanted` to the workers. Its on_done gets it, with its plan, only on success. */
void mw_design_start(mw_job *job, const mw_design *wanted);
void mw_design_cancel(mw_job *job);

#endif
