/* The refuge is where the builder stood, unless something has been built there since. */
#include "chat/ledger.h"
#include "chat/placement.h"

enum { HEIGHTS_TRIED = 12 };

static void on_height(void *owner, int tag, mw_answer answer)
{
    ((mw_job *)owner)->free_heights |= (unsigned)(answer.code >= 0) << tag;
}

static void choose_height(mw_job *job)
{
    int up = 0;
    while (up < HEIGHTS_TRIED && (job->free_heights >> up & 3) != 3)
        up++;
    job->works.context.refuge.y += up < HEIGHTS_TRIED ? up : 0;
    job->then = job->after;
}

void mw_find_refuge(mw_job *job, mw_stage *then)
{
    mw_pos refuge = job->build->refuge;
    for (int i = 0; i < job->view.build_count; i++) {
        const mw_build *other = &job->view.builds[i];
        if (other->id > job->build->id && mw_stands(other) && mw_is_finished(other) &&
            other->dimension == job->build->dimension &&
            mw_box_holds(other->site, job->build->refuge))
            refuge = other->entrance;
    }
    job->works.context.refuge = refuge;
    job->free_heights = 0;
    for (int up = 0; up < HEIGHTS_TRIED; up++)
        mw_job_ask(job, on_height, up,
                   mw_command_of("testforblock %d %d %d air", refuge.x, refuge.y + up, refuge.z));
    job->after = then;
    job->then = choose_height;
}
