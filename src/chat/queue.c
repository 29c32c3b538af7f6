#include "chat/queue.h"

#include <string.h>

#include "base/text.h"
#include "chat/living.h"

void mw_queue_add(mw_job *job)
{
    if (!job)
        return;
    mw_session *session = job->session;
    int all = 0, theirs = 0;
    mw_job **last = &session->waiting;
    for (; *last; last = &(*last)->next, all++)
        theirs += mw_same((*last)->player, job->player);
    if (job->by_host ? theirs >= MW_MAX_WAITING_OF_HOST
                     : theirs >= MW_MAX_WAITING_OF_GUEST || all >= MW_MAX_WAITING) {
        mw_tell(session, job->player,
                "Too many requests are waiting. Try again when yours are done.");
        mw_job_free(job);
        return;
    }
    *last = job;
    mw_job *running = session->running;
    if (running && running->races)
        mw_tell(session, job->player, "This waits until the race is over.%s",
                job->by_host ? " \"maze stop\" ends it." : "");
    else if (running && !job->unasked && !mw_watch_meets(running, job) && running->build &&
             !running->ending && !running->unasked && !theirs)
        mw_tell(session, job->player, "Another maze is under way. Your turn comes soon.");
}

void mw_queue_numbered(const mw_order *order, mw_stage *first)
{
    const char *word = mw_line_word(&order->line, 2);
    int64_t number = 0;
    if (*word && (order->line.count > 3 || !mw_read_integer(word + (*word == '#'), &number) ||
                  number < 1 || number > INT32_MAX)) {
        mw_tell(order->session, order->player,
                "That is not one number from \"maze list\". Try: maze %s", order->line.words[1]);
        return;
    }
    mw_job *job = mw_job_new(order, first);
    if (job)
        job->number = (int)number;
    mw_queue_add(job);
}

/* -1 for a player who has not been served. */
static int last_turn(const mw_roster *served, const char *player)
{
    int turn = served->count - 1;
    while (turn >= 0 && !mw_same(served->names[turn], player))
        turn--;
    return turn;
}

static void note_turn(mw_roster *served, const char *player)
{
    int turn = last_turn(served, player);
    if (turn >= 0 || served->count == MW_MAX_PLAYERS) {
        turn = mw_max(turn, 0);
        memmove(served->names + turn, served->names + turn + 1,
                (size_t)(--served->count - turn) * sizeof served->names[0]);
    }
    mw_roster_add(served, player);
}

/* Whoever was served longest ago goes next, so many requests delay only their own sender. */
static void start_next(mw_session *session)
{
    mw_job **chosen = &session->waiting;
    for (mw_job **place = chosen; *place; place = &(*place)->next)
        if (last_turn(&session->served, (*place)->player) <
            last_turn(&session->served, (*chosen)->player))
            chosen = place;
    mw_job *job = session->running = *chosen;
    *chosen = job->next;
    job->began = session->now;
    if (!job->unasked)
        note_turn(&session->served, job->player);
}

/* Two connections take turns in one world, so that they agree on its mark and its free sites. */
static bool peer_is_at_work(const mw_session *session)
{
    for (const mw_session *other = session->hub->sessions; other; other = other->next)
        if (other->running && mw_are_peers(session, other) &&
            !mw_link_is_silent(other->link, session->now))
            return true;
    return false;
}

void mw_queue_advance(mw_session *session)
{
    for (;;) {
        mw_living_advance(session);
        if (!session->running && session->waiting && !peer_is_at_work(session))
            start_next(session);
        if (!session->running)
            return;
        mw_job_advance(session->running);
        if (!session->running->over)
            return;
        mw_job_free(session->running);
        session->running = NULL;
    }
}

mw_millis mw_queue_deadline(const mw_session *session)
{
    enum { LOOK_AT_PEER_MS = 100 };
    const mw_job *job = session->running;
    if (job)
        return mw_sooner(mw_sooner(mw_guard_deadline(job), mw_works_deadline(job)),
                         job->wake_at > session->now ? job->wake_at : MW_NEVER);
    return session->waiting ? session->now + LOOK_AT_PEER_MS : mw_living_deadline(session);
}

static bool is_theirs(const mw_job *job, const char *player)
{
    return !job->unasked && !job->ending && (!player || mw_same(job->player, player));
}

int mw_queue_stop(mw_session *session, const char *player, const char *why)
{
    int count = mw_living_end(session, player);
    if (count)
        mw_tell(session, session->living.player, "%s The walls stand still.", why);
    for (mw_job **place = &session->waiting; *place;) {
        mw_job *job = *place;
        if (!is_theirs(job, player)) {
            place = &job->next;
            continue;
        }
        *place = job->next;
        mw_tell(session, job->player, "%s A request that was waiting is dropped.", why);
        mw_job_free(job);
        count++;
    }
    if (session->running && is_theirs(session->running, player)) {
        mw_job_fail(session->running, "%s", why);
        count++;
    }
    return count;
}

void mw_queue_free(mw_session *session)
{
    if (session->running)
        mw_job_free(session->running);
    while (session->waiting) {
        mw_job *job = session->waiting;
        session->waiting = job->next;
        mw_job_free(job);
    }
}
