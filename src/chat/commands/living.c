#include "chat/living.h"
#include "chat/ledger.h"
#include "chat/queue.h"
#include "chat/standing.h"

static void begin(mw_job *job)
{
    job->build->solved = false;
    if (!mw_note_paint(job, false) || !mw_job_store(job, job->build))
        return;
    mw_living_begin(job);
    mw_job_say(job, "The walls of %s keep moving until you type: maze stop", job->build->words);
    mw_job_end(job);
}

static void hide_trail(mw_job *job)
{
    mw_run_design(job, NULL, begin);
}

static void awaken(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest(job, &brief))
        return;
    if (job->build->copies > 1 || !mw_request_can_live(&job->request)) {
        mw_job_say(
            job,
            "Only a single maze of up to 135 blocks across can be living. Try: maze 10 10 living");
        mw_job_end(job);
    } else if (!mw_may_change(job, job->build)) {
        mw_job_say(job, "That maze is not yours. Try: maze 10 10 living");
        mw_job_end(job);
    } else {
        brief.options.parts = mw_parts_to_hide(job->build);
        mw_design_start(job, &brief, true, hide_trail);
    }
}

static void obey(const mw_order *order)
{
    mw_queue_add(mw_job_new(order, awaken));
}

const mw_chat_command mw_living_command = {
    "living", NULL, "keep the nearest maze's walls moving", MW_BUILDERS, obey, true};
