#include "chat/queue.h"
#include "chat/standing.h"

static void report(mw_job *job)
{
    mw_job_say(job,
               "The floor shows the distance from the entrance: purple is near, then blue, green, "
               "yellow, and red is far. \"maze hide\" takes it away.");
    mw_job_end(job);
}

static void run(mw_job *job)
{
    if (mw_note_paint(job, true))
        mw_run_design(job, "Colouring", report);
}

static void heat(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest_for_all(job, &brief))
        return;
    brief.heat = true;
    brief.options.parts = MW_PART_FLOORS;
    mw_design_start(job, &brief, true, run);
}

static void obey(const mw_order *order)
{
    mw_queue_add(mw_job_new(order, heat));
}

const mw_chat_command mw_heat_command = {"heat",      NULL, "colour the floor by distance",
                                         MW_BUILDERS, obey, true};
