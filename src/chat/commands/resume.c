#include "chat/construction.h"
#include "chat/ledger.h"
#include "chat/queue.h"
#include "chat/room.h"
#include "chat/swap.h"

static void build_onwards(mw_job *job)
{
    if (!mw_recall_build(job))
        return;
    job->for_class = job->build->copies > 1 && !job->request.compare;
    mw_try_blocks(job);
    job->then = mw_build_onwards;
}

static void resume(mw_job *job)
{
    mw_build *build = mw_choose_build(job, mw_is_interrupted, job->by_host);
    if (!build) {
        mw_job_say(job, "There is nothing to resume: no unfinished maze %sis in this world.",
                   job->by_host ? "" : "of yours ");
        mw_job_end(job);
        return;
    }
    if (!mw_take_build(job, build))
        return;
    if (build->state == MW_BUILD_REDOING)
        mw_redo_build(job, mw_report_redo);
    else if (build->state == MW_BUILD_UNDOING || mw_same(build->words, MW_DOCTOR_WORDS))
        mw_undo_build(job, mw_report_undo);
    else if (mw_is_room(build))
        mw_finish_room(job);
    else
        build_onwards(job);
}

static void obey(const mw_order *order)
{
    mw_queue_numbered(order, resume);
}

const mw_chat_command mw_resume_command = {"resume",    "[NUMBER]", "finish what was stopped",
                                           MW_BUILDERS, obey,       false};
