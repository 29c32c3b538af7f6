#include "chat/design.h"

#include <stdlib.h>

void mw_design_work(mw_design *design)
{
    mw_maze *maze = NULL;
    mw_route route = {0};
    mw_blueprint *blueprint = NULL;
    mw_status status = mw_generate(&design->recipe, &maze, NULL);
    if (status == MW_OK && design->solve)
        status = mw_solve(mw_solvers[0], maze, &route, NULL);
    if (status == MW_OK)
        status =
            mw_blueprint_new(maze, route.solved ? &route : NULL, &design->layout, &blueprint, NULL);
    if (status == MW_OK) {
        design->entrance = mw_layout_pos(&design->layout, 0, mw_entrance_spot(maze));
        design->figures.blocks =
            (int)mw_box_volume(blueprint->box) - mw_blueprint_count(blueprint, MW_AIR);
        design->figures.markers = mw_blueprint_count(blueprint, MW_MARKER);
        design->figures.solver_steps = route.steps;
        design->figures.path_length = route.length;
        status = mw_plan_build(blueprint, &design->options, &design->plan, NULL);
    }
    design->status = status;
    free(blueprint);
    mw_route_free(&route);
    mw_maze_free(maze);
}

static void work(mw_task *task)
{
    mw_design_work((mw_design *)task);
}

static void deliver(mw_task *task)
{
    mw_design *design = (mw_design *)task;
    mw_job *job = design->job;
    if (job)
        job->design = NULL;
    if (job && design->status == MW_OK)
        design->on_done(job, design);
    else
        mw_plan_free(&design->plan);
    if (job && design->status != MW_OK)
        mw_job_fail(job, MW_NO_MEMORY);
    free(design);
}

void mw_design_start(mw_job *job, const mw_design *wanted)
{
    mw_design *design = malloc(sizeof *design);
    if (!design) {
        mw_job_fail(job, MW_NO_MEMORY);
        return;
    }
    *design = *wanted;
    design->task =
        (mw_task){.work = work, .deliver = deliver, .cost = mw_box_volume(wanted->options.site)};
    design->job = job;
    design->status = MW_ERR_NOMEM;
    if (mw_pool_submit(job->session->hub->pool, &design->task)) {
        job->design = design;
        return;
    }
    free(design);
    mw_job_fail(job, "Too many mazes are being planned. Try again in a moment.");
}

void mw_design_cancel(mw_job *job)
{
    if (job->design)
        job->design->job = NULL;
    job->design = NULL;
}
