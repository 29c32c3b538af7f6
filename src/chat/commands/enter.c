#include <stdlib.h>

#include "chat/ledger.h"
#include "chat/queue.h"

static bool can_be_entered(const mw_build *build)
{
    return mw_stands(build) && !mw_is_interrupted(build);
}

static int nearest_copy(const mw_layout *layout, mw_pos feet)
{
    int nearest = 0, least = INT32_MAX;
    for (int copy = 0; copy < layout->copies; copy++) {
        mw_pos middle =
            mw_layout_pos(layout, copy, (mw_spot){layout->grid.columns, 0, layout->grid.rows});
        int distance = abs(middle.x - feet.x) / 2 + abs(middle.z - feet.z) / 2;
        if (distance < least) {
            least = distance;
            nearest = copy;
        }
    }
    return nearest;
}

static void enter(mw_job *job)
{

    mw_build *build = mw_choose_build(job, can_be_entered, true);
    if (!build || !mw_request_of(build, &job->request)) {
        mw_job_say(job, job->number ? "No finished maze has that number. Try: maze list"
                                    : "No finished maze stands here. Try: maze 5 5");
        mw_job_end(job);
        return;
    }
    if (!mw_take_build(job, build))
        return;
    mw_layout layout = mw_layout_of(build, &job->request);
    mw_send_to_entrance(job, &layout, nearest_copy(&layout, job->view.asker.feet), job->player);
    mw_job_say(job, "This is the entrance of %s. %s", build->words,
               layout.grid.layers > 1 ? "Climb down, and find the door at the bottom."
                                      : "Find the far door.");
    job->then = mw_job_end;
}

static void start(mw_job *job)
{
    mw_survey(job, enter);
}

static void obey(const mw_order *order)
{
    mw_queue_numbered(order, start);
}

const mw_chat_command mw_enter_command = {"enter", "[NUMBER]", "go to the entrance", MW_ANYONE,
                                          obey};
