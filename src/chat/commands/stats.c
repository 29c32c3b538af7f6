#include "chat/queue.h"
#include "chat/standing.h"

static void report(mw_job *job)
{
    const mw_request *request = &job->design->brief.request;
    mw_stats stats = job->design->drafts[0].stats;
    mw_job_say(job, "%s", job->build->words);
    if (!request->file[0])
        mw_job_say(job, ", made by %s", request->recipe.generator->lesson.name);
    mw_job_say(job, ":\n%d cells, %d dead ends (%d%%), %d junctions, longest corridor %d, ",
               stats.cells, stats.dead_ends, (200 * stats.dead_ends / stats.cells + 1) / 2,
               stats.junctions, stats.longest_corridor);
    mw_job_say(job, stats.path_length < 0 ? "no way to the exit." : "shortest path %d.",
               stats.path_length);
    mw_job_end(job);
}

static void measure(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest(job, &brief))
        return;
    brief.measure = true;
    mw_design_start(job, &brief, true, report);
}

static void obey(const mw_order *order)
{
    mw_queue_add(mw_job_new(order, measure));
}

const mw_chat_command mw_stats_command = {"stats",   NULL, "the figures of the nearest maze",
                                          MW_ANYONE, obey, true};
