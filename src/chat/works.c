#include "chat/works.h"

#include "base/text.h"
#include "blocks/site_plan.h"
#include "chat/job.h"

enum { CAPTION_EVERY_MS = 500, MOST_SETBACKS = 4 };

static void drop_runner(mw_works *works)
{
    mw_runner_free(works->runner);
    works->runner = NULL;
    works->active = false;
}

void mw_works_close(mw_job *job)
{
    mw_works *works = &job->works;
    drop_runner(works);
    mw_plan_free(&works->plan);
    mw_loader_free(works->loader);
    works->loader = NULL;
    works->setbacks = 0;
}

static void begin(mw_job *job, bool with_plan)
{
    mw_works *works = &job->works;
    mw_link *link = job->session->link;
    if (!works->loader)
        works->loader = mw_loader_new(link, job->build->site, mw_mark_name(job->build->token).text);
    works->context.world = mw_world_heights(job->build->dimension);
    works->runner = with_plan ? mw_runner_new(link, &works->plan, &works->context) : NULL;
    works->active = true;
    works->caption_due = job->session->now;
    if (!works->loader || (with_plan && !works->runner))
        mw_job_fail(job, MW_NO_MEMORY);
}

void mw_works_load(mw_job *job, int first_zone, mw_stage *then)
{
    job->works.errand = (mw_errand){.caption = "Loading the site", .then = then};
    job->works.first_zone = first_zone;
    begin(job, false);
}

static void run_plan(mw_job *job)
{
    begin(job, true);
}

void mw_works_run(mw_job *job, mw_plan plan, mw_errand errand)
{
    mw_plan_free(&job->works.plan);
    job->works.plan = plan;
    job->works.errand = errand;
    run_plan(job);
}

void mw_works_order_and_run(mw_job *job, mw_plan plan, mw_errand errand)
{
    if (mw_plan_order(&plan, NULL) == MW_OK) {
        mw_works_run(job, plan, errand);
        return;
    }
    mw_plan_free(&plan);
    mw_job_fail(job, MW_NO_MEMORY);
}

static void run_on_snapshot(mw_job *job, mw_snapshot snapshot, bool saving, mw_stage *then)
{
    mw_step_context *context = &job->works.context;
    mw_copy(context->snapshot, sizeof context->snapshot,
            mw_snapshot_name(job->build, snapshot).text);
    mw_box site = job->build->site;
    mw_plan plan;
    mw_status status =
        saving ? mw_plan_save(site, &plan, NULL)
               : mw_plan_restore(site, mw_world_heights(job->build->dimension), &plan, NULL);
    if (status != MW_OK) {
        mw_plan_free(&plan);
        mw_job_fail(job, MW_NO_MEMORY);
        return;
    }
    const char *caption = saving ? "Saving the site" : "Putting the site back";
    mw_works_run(job, plan, (mw_errand){.caption = caption, .then = then});
}

void mw_works_save(mw_job *job, mw_snapshot snapshot, mw_stage *then)
{
    run_on_snapshot(job, snapshot, true, then);
}

void mw_works_restore(mw_job *job, mw_snapshot snapshot, mw_stage *then)
{
    run_on_snapshot(job, snapshot, false, then);
}

int mw_works_percent(const mw_works *works)
{
    const mw_run_progress *progress = works->runner ? mw_runner_progress(works->runner) : NULL;
    return progress ? (int)(100LL * progress->steps_done / mw_max(progress->steps, 1)) : 0;
}

static void show_progress(mw_job *job)
{
    mw_works *works = &job->works;
    mw_session *session = job->session;
    if (session->now < works->caption_due)
        return;
    works->caption_due = session->now + CAPTION_EVERY_MS;
    if (!works->errand.caption || mw_link_is_silent(session->link, session->now))
        return;

    mw_voice_caption(
        &session->voice, job->player,
        mw_command_of("%s... %d%%", works->errand.caption, mw_works_percent(works)).text);
}

static void report_refusal(mw_job *job, const mw_run_progress *progress)
{
    const mw_step *step = &progress->failed;
    mw_command command = mw_step_command(step, &job->works.context);
    mw_note(job->session, MW_WARNING, "the game refused (code %d): %s", progress->failed_code,
            command.text);
    if (step->kind == MW_STEP_SAVE)
        mw_job_fail(job, "The game could not save the site, and without that nothing could be "
                         "undone. Is its disk full?");
    else if (step->kind == MW_STEP_LOOT)
        mw_job_fail(job, "A command failed: the game would not put a prize in a chest.");
    else if (step->kind == MW_STEP_LOAD)
        mw_job_fail(job, "A command failed: the game could not put back a part of the site.");
    else
        mw_job_fail(job, "A command failed: the game would not place %s at " MW_POS ".",
                    mw_palette_block(&job->works.context.palette, (mw_role)step->what).name,
                    MW_POS_OF(step->witness));
}

static void conclude(mw_job *job, mw_run_progress progress)
{
    mw_works *works = &job->works;
    drop_runner(works);
    if (progress.state == MW_RUN_DONE) {
        works->missing_tiles = progress.missing_tiles;
        job->then = works->errand.then;
    } else if (progress.state == MW_RUN_FAILED) {
        report_refusal(job, &progress);
    } else if (++works->setbacks > MOST_SETBACKS) {
        mw_job_fail(job, "A command failed: the site does not stay loaded. Move closer to it.");
    } else {
        if (progress.state == MW_RUN_CLONE_REFUSED)
            job->session->no_clones = true;
        else
            mw_loader_doubt(works->loader);
        job->then = works->errand.again ? works->errand.again : run_plan;
    }
}

/* The database hears of an area before the game does, so that none is ever forgotten. */
static bool record(mw_job *job, int zones_done)
{
    mw_build *build = job->build;
    int litter = build->litter | (mw_loader_used_areas(job->works.loader) ? MW_LITTER_AREAS : 0);
    int zones_built = job->works.errand.builds ? zones_done : build->zones_built;
    if (litter == build->litter && zones_built == build->zones_built)
        return true;
    build->litter = litter;
    build->zones_built = zones_built;
    return mw_job_store(job, build);
}

static bool loader_is_well(mw_job *job)
{
    mw_loader_state state = mw_loader_state_of(job->works.loader);
    if (state == MW_LOADER_NO_SLOT)
        mw_job_fail(job, "The site is too far or too big to be loaded, and all 10 ticking areas of "
                         "this world are in use. Free one with /tickingarea remove, or build a "
                         "smaller maze.");
    else if (state == MW_LOADER_TOO_SLOW)
        mw_job_fail(job, "The game did not load the site in a minute. Move closer to it.");
    return state == MW_LOADER_WORKING;
}

void mw_works_advance(mw_job *job)
{
    mw_works *works = &job->works;
    if (!works->active)
        return;
    int first = works->runner ? mw_runner_progress(works->runner)->zone : works->first_zone;
    int loaded = mw_loader_advance(works->loader, first, job->session->now);
    if (!record(job, first) || !loader_is_well(job))
        return;
    show_progress(job);
    if (!works->runner) {
        if (mw_loader_is_settled(works->loader, first))
            conclude(job, (mw_run_progress){.state = MW_RUN_DONE});
        return;
    }
    mw_runner_advance(works->runner, loaded);
    mw_run_progress progress = *mw_runner_progress(works->runner);
    if (progress.zone != first)
        works->caption_due = job->session->now; /* which brings us back at once, to load more */
    if (progress.state != MW_RUN_GOING && record(job, progress.zone))
        conclude(job, progress);
}

mw_millis mw_works_deadline(const mw_job *job)
{
    const mw_works *works = &job->works;
    if (!works->active || mw_link_is_held(job->session->link))
        return MW_NEVER;
    return mw_sooner(works->caption_due, mw_loader_deadline(works->loader));
}
