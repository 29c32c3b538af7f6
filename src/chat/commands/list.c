#include "base/text.h"
#include "chat/ledger.h"
#include "chat/queue.h"

enum { MOST_LISTED = 40 };

static void describe(mw_job *job, const mw_build *build)
{
    mw_job_say(job, "\n%d: %s", build->id, build->words);
    if (build->copies > 1)
        mw_job_say(job, " (%d copies)", build->copies);
    mw_job_say(job, " by %s\u00a7r at " MW_POS "%s%s", build->player, MW_POS_OF(build->entrance),
               build->dimension == job->view.host.dimension ? "" : ", in another dimension",
               mw_is_interrupted(build) ? ", unfinished" : "");
}

static void list(mw_job *job)
{
    const mw_view *view = &job->view;
    int standing = 0;
    for (int i = 0; i < view->build_count; i++)
        standing += mw_stands(&view->builds[i]);
    if (standing == 0)
        mw_job_say(job, "No maze stands in this world. Try: maze 5 5");
    else
        mw_job_say(job, "%d maze%s in this world%s:", standing, mw_plural(standing),
                   standing > MOST_LISTED ? "; the latest" : "");
    for (int i = 0; i < view->build_count; i++)
        if (mw_stands(&view->builds[i]) && standing-- <= MOST_LISTED)
            describe(job, &view->builds[i]);
    mw_job_end(job);
}

static void obey(const mw_order *order)
{
    mw_queue_add(mw_job_new(order, list));
}

const mw_chat_command mw_list_command = {"list",    NULL, "the mazes that stand",
                                         MW_ANYONE, obey, false};
