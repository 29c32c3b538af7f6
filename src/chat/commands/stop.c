#include "base/text.h"
#include "chat/queue.h"

/* A guest's job may be running on another connection from the same world. */
static int stop_on_peers(const mw_order *order)
{
    int count = 0;
    for (mw_session *other = order->session->hub->sessions; other; other = other->next) {
        const mw_job *job = other->running;
        if (job && !job->by_host && mw_are_peers(order->session, other) &&
            (order->by_host || mw_same(job->player, order->player)))
            count += mw_queue_stop(other, job->player, "Stopped.");
    }
    return count;
}

static void obey(const mw_order *order)
{
    mw_session *session = order->session;
    const mw_job *running = session->running;
    bool own =
        running && !running->unasked && !running->ending && mw_same(running->player, order->player);
    own |= session->living.build && mw_same(session->living.player, order->player);
    int count = mw_queue_stop(session, order->by_host ? NULL : order->player, "Stopped.");
    if (count == 0)
        count = stop_on_peers(order);
    if (count == 0)
        mw_tell(session, order->player, "Nothing %sis being built.",
                order->by_host ? "" : "of yours ");
    else if (!own && order->by_host)
        mw_tell(session, order->player, "Stopped %d request%s.", count, mw_plural(count));
}

/* Open to all, so that a guest who has lost the right to build can still stop their own maze. */
const mw_chat_command mw_stop_command = {"stop", "", "halt at once", MW_ANYONE, obey, false};
