#include "chat/race.h"

#include <stdlib.h>

#include "chat/queue.h"
#include "chat/standing.h"
#include "maze/shortest.h"

enum { WALKING_SPEED = 2 };

/* Adventure mode needs no change, and so is not asked for. */
static const char *const modes[] = {"creative", "survival", "spectator"};

static void on_place(void *owner, int index, mw_answer answer)
{
    mw_job *job = owner;
    mw_race *race = job->session->race;
    mw_whereabouts found;
    if (mw_read_whereabouts(answer, &found, 1) == 0 || found.dimension != job->build->dimension)
        return;
    race->racers[index].id = found.id;
    race->racers[index].copy = mw_nearest_copy(&race->layout, found.feet);
}

static void on_mode(void *owner, int tag, mw_answer answer)
{
    const mw_job *job = owner;
    if (answer.code >= 0)
        job->session->race->racers[tag % MW_MAX_RACERS].mode = modes[tag / MW_MAX_RACERS];
}

/* Whoever shares their nearest copy with an earlier player takes a free one, while there is one. */
static void spread_over_copies(mw_race *race)
{
    int first_in[MW_MAX_PLAYERS] = {0}, vacant = 0;
    for (int i = race->count; i > 0; i--)
        first_in[race->racers[i - 1].copy] = i;
    for (int i = 0; i < race->count; i++) {
        while (vacant < race->layout.copies && first_in[vacant])
            vacant++;
        if (vacant < race->layout.copies && first_in[race->racers[i].copy] != i + 1)
            race->racers[i].copy = vacant++;
    }
}

/* A solver that walks shows every step. One that only looks runs the way that it found. */
static int *walk_of(const mw_draft *draft, int *steps)
{
    int *walk = malloc(((size_t)draft->trace.count + 1) * sizeof *walk);
    if (!walk)
        return NULL;
    walk[ *steps = 0] = draft->maze->entry.cell;
    bool walks = true;
    for (int i = 0; i < draft->trace.count && walks; i++) {
        mw_event event = draft->trace.events[i];
        if (event.kind != MW_CURRENT)
            continue;
        walks = mw_maze_leads_to(draft->maze, walk[*steps], event.cell);
        walk[++*steps] = event.cell;
    }
    if (walks && *steps > 0)
        return walk;
    free(walk);
    mw_route route;
    mw_shortest_route(draft->maze, &route, NULL);
    *steps = route.length;
    return route.path;
}

static void line_up(mw_job *job)
{
    mw_race *race = job->session->race;
    int kept = 0, steps;
    for (int i = 0; i < race->count; i++)
        if (race->racers[i].id.text[0])
            race->racers[kept++] = race->racers[i];
    race->count = kept;
    spread_over_copies(race);
    int *walk = job->solvers[0] ? walk_of(&job->design->drafts[0], &steps) : NULL;
    if (walk)
        mw_race_add_figure(race, job->solvers[0]->lesson.name, walk, steps);
    if (kept == 0 || (job->solvers[0] && !walk))
        mw_job_fail(job,
                    kept ? MW_NO_MEMORY
                         : "The game does not say where its players are, so there can be no race.");
    else
        mw_race_run(job);
}

static void enrol(mw_job *job)
{
    const mw_roster *roster = &job->session->roster;
    mw_race *race = mw_note_paint(job, false) ? mw_race_open(job) : NULL;
    if (!race)
        return;
    for (; race->count < roster->count; race->count++) {
        const char *name = roster->names[race->count];
        mw_racer *racer = &race->racers[race->count];
        *racer = (mw_racer){.fate = MW_RUNNING, .cell = race->maze->entry.cell};
        mw_copy(racer->name, sizeof racer->name, name);
        mw_job_ask(job, on_place, race->count,
                   mw_command_of("querytarget %s", mw_selector(name).text));
        for (int i = 0; i < MW_COUNT(modes); i++)
            mw_job_ask(job, on_mode, i * MW_MAX_RACERS + race->count,
                       mw_command_of("testfor @a[name=%s,m=%s]", mw_quoted(name).text, modes[i]));
    }
    job->then = line_up;
}

static void hide_trail(mw_job *job)
{
    if (job->design->drafts[0].stats.path_length > 0)
        mw_run_design(job, NULL, enrol);
    else
        mw_job_fail(job, "No way leads from the entrance to the exit, so there can be no race.");
}

static void prepare(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest_for_all(job, &brief))
        return;
    brief.solver = job->solvers[0];
    brief.recording = brief.solver ? MW_RECORD_SOLVER : MW_RECORD_NOTHING;
    brief.measure = true;
    brief.options.parts = mw_parts_to_hide(job->build);
    mw_design_start(job, &brief, true, hide_trail);
}

static void obey(const mw_order *order)
{
    mw_job *job = mw_job_new(order, prepare);
    if (!job)
        return;
    job->speed = WALKING_SPEED;
    for (int at = 2, count; at < order->line.count; at += count) {
        const mw_solver *solver;
        count = mw_read_solver(&order->line, at, &solver);
        job->solvers[0] = count ? solver : job->solvers[0];
        count = count ? count : mw_read_speed(order->line.words[at], &job->speed);
        if (count > 0)
            continue;
        mw_tell(order->session, order->player,
                "\"%.24s\" is not a solver, or speed= from 1 to %d. Try: maze race %s speed=2",
                order->line.words[at], MW_TOP_SPEED,
                mw_nearest_solver(order->line.words[at])->lesson.name);
        mw_job_free(job);
        return;
    }
    mw_queue_add(job);
}

const mw_chat_command mw_race_command = {
    "race", "[SOLVER]", "everybody races through the nearest maze", MW_HOST_ONLY, obey, false};
