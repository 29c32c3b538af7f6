#include "chat/queue.h"
#include "chat/standing.h"

static void report(mw_job *job)
{
    if (!mw_note_paint(job, false))
        return;
    mw_job_say(job, "The way is hidden. \"maze solve\" shows it again.");
    mw_job_end(job);
}

static void run(mw_job *job)
{
    mw_run_design(job, NULL, report);
}

static void hide(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest_for_all(job, &brief))
        return;
    brief.options.parts = mw_parts_to_hide(job->build);
    mw_design_start(job, &brief, true, run);
}

static void obey(const mw_order *order)
{
    mw_queue_add(mw_job_new(order, hide));
}

const mw_chat_command mw_hide_command = {"hide",      NULL, "take the torches and colours away",
                                         MW_BUILDERS, obey, true};
