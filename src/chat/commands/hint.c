#include "chat/queue.h"
#include "chat/standing.h"

static void report(mw_job *job)
{
    int moves = job->design->moves_left;
    if (moves > 0)
        mw_job_say(job,
                   "The next few cells are marked. From the first, the exit is %d move%s away.",
                   moves, mw_plural(moves));
    else
        mw_job_say(job,
                   moves == 0 ? "You are at the exit!" : "No way leads from there to the exit.");
    mw_job_end(job);
}

static void run(mw_job *job)
{
    mw_run_design(job, NULL, report);
}

static void hint(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest(job, &brief))
        return;
    brief.hint = true;
    brief.hint_from = job->view.asker.feet;
    brief.options.parts = MW_PART_TRAIL;
    mw_design_start(job, &brief, true, run);
}

static void obey(const mw_order *order)
{
    mw_queue_add(mw_job_new(order, hint));
}

const mw_chat_command mw_hint_command = {"hint",    NULL, "light the next few cells",
                                         MW_ANYONE, obey, true};
