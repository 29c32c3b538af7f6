/* The connection stays up when a player opens another world, and no command names a world. So
 * every job starts by looking for marks: first ours, then a world's, then each build's. */
#include <stdlib.h>

#include "base/text.h"
#include "chat/job.h"
#include "chat/ledger.h"
#include "chat/names.h"
#include "chat/tidy.h"

enum { ASKER, HOST, EVERYONE };
enum { OUR_MARK = -1, LAST_WORLD = -2, CANDIDATES_AT_ONCE = 56 };

void mw_view_free(mw_view *view)
{
    free(view->builds);
    free(view->present);
    free(view->candidates);
    *view = (mw_view){0};
}

static void on_positions(void *owner, int tag, mw_answer answer)
{
    mw_view *view = &((mw_job *)owner)->view;
    if (tag == ASKER)
        view->found_asker = mw_read_whereabouts(answer, &view->asker, 1);
    else if (tag == HOST)
        view->found_host = mw_read_whereabouts(answer, &view->host, 1);
    else
        view->player_count = mw_read_whereabouts(answer, view->players, MW_MAX_PLAYERS);
}

static void on_world_mark(void *owner, int tag, mw_answer answer)
{
    mw_job *job = owner;
    if (answer.code >= 0 && tag == OUR_MARK)
        job->view.been_here = true;
    else if (answer.code >= 0)
        job->view.world = tag == LAST_WORLD ? job->session->world : job->view.candidates[tag];
}

static void on_build_mark(void *owner, int tag, mw_answer answer)
{
    ((mw_job *)owner)->view.present[tag] = answer.code >= 0;
}

static void look_for(mw_job *job, mw_answer_fn *on_answer, int tag, mw_token mark)
{
    mw_job_ask(job, on_answer, tag,
               mw_has_structure_command(mw_mark_name(mark).text, job->session->anchor));
}

/* The same player cannot be connected twice, so the older connection vanished without a word. */
static void close_ghost(const mw_job *job, const mw_build *build)
{
    mw_session *other = mw_session_at_work_on(job, build);
    if (!other || !mw_same(other->host, job->session->host))
        return;
    mw_channel_break(mw_link_channel(other->link), "The same player has connected again.");
    mw_job_fail(other->running, "The connection was lost.");
    other->running->build = NULL;
}

static void keep_present_builds(mw_job *job)
{
    mw_view *view = &job->view;
    int kept = 0;
    for (int i = 0; i < view->build_count; i++) {
        const mw_build *build = &view->builds[i];
        bool never_marked = build->state == MW_BUILD_SAVING &&
                            mw_same(build->host, job->session->host) &&
                            !mw_session_at_work_on(job, build);
        if (view->present[i]) {
            close_ghost(job, build);
            view->builds[kept++] = *build;
        } else if (!never_marked ||
                   mw_builds_remove(job->session->hub->database, build->id, NULL) != MW_OK) {
            view->absent_count++;
        }
    }
    view->build_count = kept;
}

/* A request that has waited through a long silence must not be carried out in another world. */
static bool has_left_its_world(const mw_job *job)
{
    const mw_token *last = &job->session->world;
    return job->silences != job->view.silences && last->text[0] &&
           !mw_same(last->text, job->view.world.text);
}

static void finish(mw_job *job)
{
    if (job->view.silences != mw_link_silences(job->session->link)) {
        mw_survey(job, job->after);
        return;
    }
    if (has_left_its_world(job)) {
        mw_job_fail(job, "This is not the world in which you asked, so I did nothing.");
        return;
    }
    keep_present_builds(job);
    job->session->world = job->view.world;
    job->view.valid = true;
    mw_tidy(job, job->after);
}

static void look_for_builds(mw_job *job)
{
    mw_view *view = &job->view;
    mw_error err;
    if (mw_builds_in_world(job->session->hub->database, view->world, &view->builds,
                           &view->build_count, &err) != MW_OK) {
        mw_job_fail(job, "%s", err.text);
        return;
    }
    size_t room = (size_t)view->build_count + 1;
    mw_build *builds = realloc(view->builds, room * sizeof *builds);
    view->builds = builds ? builds : view->builds;
    view->present = calloc(room, sizeof *view->present);
    if (!builds || !view->present) {
        mw_job_fail(job, MW_NO_MEMORY);
        return;
    }
    for (int i = 0; i < view->build_count; i++)
        look_for(job, on_build_mark, i, view->builds[i].token);
    job->then = finish;
}

static void look_for_world(mw_job *job)
{
    mw_view *view = &job->view;
    int end = mw_min(view->candidates_asked + CANDIDATES_AT_ONCE, view->candidate_count);
    job->then =
        view->world.text[0] || view->candidates_asked == end ? look_for_builds : look_for_world;
    for (; job->then == look_for_world && view->candidates_asked < end; view->candidates_asked++)
        look_for(job, on_world_mark, view->candidates_asked,
                 view->candidates[view->candidates_asked]);
}

static void check_players(mw_job *job)
{
    mw_view *view = &job->view;
    mw_session *session = job->session;
    mw_error err;
    if (!view->found_host) {
        mw_note(session, MW_WARNING,
                "the game refuses commands. Are cheats on, and is the player an operator?");
        mw_job_fail(
            job,
            "The game would not say where you are. Cheats must be on, and %s\u00a7r an operator.",
            session->host);
    } else if (!view->found_asker) {
        mw_job_fail(job, "I cannot find you in the world.");
    } else if (view->been_here && !view->world.text[0] &&
               mw_builds_worlds(session->hub->database, session->host, &view->candidates,
                                &view->candidate_count, &err) != MW_OK) {
        mw_job_fail(job, "%s", err.text);
    } else {
        session->anchor = view->host.feet;
        mw_heights world = mw_world_heights(view->host.dimension);
        session->anchor.y = mw_max(world.bottom, mw_min(session->anchor.y, world.top));
        job->then = look_for_world;
    }
}

void mw_survey(mw_job *job, mw_stage *then)
{
    mw_session *session = job->session;
    mw_view_free(&job->view);
    job->view.silences = mw_link_silences(session->link);
    job->after = then;
    mw_roster_is_fresh(session, session->now);
    mw_job_ask(
        job, on_positions, ASKER,
        mw_command_of("querytarget %s", job->by_host ? "@s" : mw_selector(job->player).text));
    mw_job_ask(job, on_positions, HOST, mw_command_of("querytarget @s"));
    mw_job_ask(job, on_positions, EVERYONE, mw_command_of("querytarget @a"));
    look_for(job, on_world_mark, OUR_MARK, session->hub->identity);
    if (session->world.text[0])
        look_for(job, on_world_mark, LAST_WORLD, session->world);
    job->then = check_players;
}
