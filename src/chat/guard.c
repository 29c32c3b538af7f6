#include "chat/guard.h"

#include "chat/names.h"
#include "chat/queue.h"

enum { MARK, PLACE, CHECK_EVERY_MS = 1000 };

void mw_guard_watch(mw_job *job)
{
    mw_guard_dismiss(job);
    job->guard.watching = true;
    /* The survey has just seen an old build's mark; a new one's is tried at once. */
    job->guard.passed_once = job->build->state != MW_BUILD_SAVING;
    job->guard.due = job->session->now + (job->guard.passed_once ? CHECK_EVERY_MS : 0);
    job->guard.silences = job->guard.first_silences = job->view.silences;
}

void mw_guard_dismiss(mw_job *job)
{
    mw_link_forget(job->session->link, &job->guard);
    job->guard = (mw_guard){.job = job};
}

void mw_guard_rest(mw_job *job)
{
    job->guard.resting = true;
}

void mw_guard_wake(mw_job *job)
{
    mw_guard *guard = &job->guard;
    if (!guard->resting)
        return;
    guard->resting = false;
    guard->waking = true;
    guard->due = 0;
}

static void on_answer(void *owner, int tag, mw_answer answer)
{
    mw_guard *guard = owner;
    mw_whereabouts host;
    guard->unanswered--;
    if (tag == MARK)
        guard->wrong_world = answer.code < 0;
    else if (mw_read_whereabouts(answer, &host, 1))
        guard->wrong_dimension = host.dimension != guard->job->build->dimension;
    guard->passed_once |= tag == MARK && answer.code >= 0;
}

static void check(mw_job *job)
{
    mw_guard *guard = &job->guard;
    mw_link *link = job->session->link;
    mw_command mark =
        mw_has_structure_command(mw_mark_name(job->build->token).text, job->session->anchor);
    mw_link_send(link,
                 (mw_ticket){.on_answer = on_answer, .owner = guard, .tag = MARK, .urgent = true},
                 mark.text);
    mw_link_send(link,
                 (mw_ticket){.on_answer = on_answer, .owner = guard, .tag = PLACE, .urgent = true},
                 "querytarget @s");
    guard->unanswered = 2;
    guard->silences = mw_link_silences(link);
    guard->due = job->session->now + CHECK_EVERY_MS;
}

static void give_up(mw_job *job)
{
    const mw_guard *guard = &job->guard;
    if (!guard->passed_once && guard->silences == guard->first_silences) {
        mw_job_fail(job,
                    "The game did not keep the mark that I need for undo, so I built nothing.");
        return;
    }
    /* Nothing more is sent here, not even to tidy up. */
    job->view.valid = false;
    mw_job_fail(job, "This is not the %s in which I began, so I stopped. Go back there first.",
                guard->wrong_world ? "world" : "dimension");
    mw_queue_stop(job->session, NULL, "This is another place.");
}

bool mw_guard_advance(mw_job *job)
{
    mw_guard *guard = &job->guard;
    mw_link *link = job->session->link;
    if (guard->wrong_world || guard->wrong_dimension)
        give_up(job);
    if (guard->watching && !guard->unanswered &&
        (job->session->now >= mw_guard_deadline(job) || guard->silences != mw_link_silences(link)))
        check(job);
    if (!guard->unanswered) {
        mw_link_release(link);
        guard->waking = false;
        /* The view holds good as long as the guard has seen the mark after every silence. */
        if (guard->watching)
            job->view.silences = guard->silences;
    }
    return !mw_link_is_held(link) && !guard->waking;
}

mw_millis mw_guard_deadline(const mw_job *job)
{
    return job->guard.watching && !job->guard.resting && !job->guard.unanswered ? job->guard.due
                                                                                : MW_NEVER;
}
