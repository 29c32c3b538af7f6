#include "chat/standing.h"

#include "chat/ledger.h"
#include "chat/room.h"

static int64_t distance_squared(mw_box box, mw_pos pos)
{
    int64_t x = mw_max(mw_max(box.min.x - pos.x, pos.x - box.max.x), 0);
    int64_t y = mw_max(mw_max(box.min.y - pos.y, pos.y - box.max.y), 0);
    int64_t z = mw_max(mw_max(box.min.z - pos.z, pos.z - box.max.z), 0);
    return x * x + y * y + z * z;
}

int mw_nearest_copy(const mw_layout *layout, mw_pos feet)
{
    int nearest = 0;
    int64_t least = INT64_MAX;
    for (int copy = 0; copy < layout->copies; copy++) {
        mw_layout one = mw_layout_of_copy(layout, copy);
        int64_t distance = distance_squared(mw_layout_box(&one), feet);
        if (distance < least) {
            least = distance;
            nearest = copy;
        }
    }
    return nearest;
}

bool mw_take_standing(mw_job *job, mw_build *build, mw_brief *brief)
{
    if (!mw_take_build(job, build) || !mw_recall_build(job))
        return false;
    mw_request *request = &job->request;
    mw_layout all = mw_layout_of(build, request);
    int copy = mw_nearest_copy(&all, job->view.asker.feet);
    *brief =
        (mw_brief){.request = mw_request_of_copy(request, copy),
                   .layout = mw_layout_of_copy(&all, copy),
                   .options = {.site = build->site, .world = mw_world_heights(build->dimension)}};

    job->works.context.palette = job->palette;
    job->works.context.refuge = build->refuge;
    return true;
}

mw_build *mw_nearest_build(mw_job *job, mw_build_test *test)
{
    const mw_whereabouts *asker = &job->view.asker;
    mw_build *nearest = NULL;
    for (int i = 0; i < job->view.build_count; i++) {
        mw_build *build = &job->view.builds[i];
        if (test(build) && build->dimension == asker->dimension &&
            (!nearest || distance_squared(build->site, asker->feet) <=
                             distance_squared(nearest->site, asker->feet)))
            nearest = build;
    }
    return nearest;
}

static bool is_whole_maze(const mw_build *build)
{
    return mw_is_whole(build) && !mw_is_room(build);
}

bool mw_take_nearest(mw_job *job, mw_brief *brief)
{
    mw_build *nearest = mw_nearest_build(job, is_whole_maze);
    if (nearest)
        return mw_take_standing(job, nearest, brief);
    mw_job_say(job, "No finished maze stands here. Try: maze 5 5");
    mw_job_end(job);
    return false;
}

bool mw_take_nearest_for_all(mw_job *job, mw_brief *brief)
{
    if (!mw_take_nearest(job, brief))
        return false;
    if (job->by_host && !job->request.compare)
        brief->layout = mw_layout_of(job->build, &job->request);
    return true;
}

void mw_run_design(mw_job *job, const char *caption, mw_stage *then)
{
    mw_works_run(job, mw_design_take_plan(job), (mw_errand){.caption = caption, .then = then});
}

/* If only one of several copies was cleaned, the others may still have colours. */
bool mw_note_paint(mw_job *job, bool painted)
{
    mw_build *build = job->build;
    if (build->painted == painted || (!painted && build->copies > job->design->brief.layout.copies))
        return true;
    build->painted = painted;
    return mw_job_store(job, build);
}

unsigned mw_parts_to_hide(const mw_build *build)
{
    return MW_PART_OLD_TRAIL | (build->painted ? MW_PART_FLOORS : 0U);
}
