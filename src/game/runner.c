#include "game/runner.h"

#include <stdlib.h>

#include "base/heap.h"

/* The game gives one code for "changed nothing", "not loaded" and any other failure. So a failed
 * step is sent again with two questions: is its place loaded, and is its result there? */
typedef enum { FIRST_TRY, SECOND_TRY, IS_LOADED, IS_THERE, QUESTIONS } question;

typedef struct {
    int waits;   /* for earlier steps, and later for answers */
    uint8_t yes; /* a bit for each question that succeeded */
    bool done;
} step_state;

struct mw_runner {
    mw_link *link;
    const mw_plan *plan;
    const mw_step_context *context;
    mw_run_progress progress;
    step_state *states;
    mw_heap ready; /* with room for every step */
    int unanswered;
    int first_open; /* all steps before it are done */
};

mw_runner *mw_runner_new(mw_link *link, const mw_plan *plan, const mw_step_context *context)
{
    mw_runner *runner = malloc(sizeof *runner);
    if (!runner)
        return NULL;
    *runner = (mw_runner){.link = link, .plan = plan, .context = context};
    runner->states = calloc((size_t)plan->count + 1, sizeof *runner->states);
    runner->ready.capacity = plan->count + 1;
    runner->ready.keys = calloc((size_t)plan->count + 1, sizeof *runner->ready.keys);
    if (!runner->states || !runner->ready.keys) {
        mw_runner_free(runner);
        return NULL;
    }
    for (int i = 0; i < plan->first_follower[plan->count]; i++)
        runner->states[plan->followers[i]].waits++;
    for (int step = 0; step < plan->count; step++)
        if (!runner->states[step].waits)
            mw_heap_push(&runner->ready, (uint64_t)step);
    runner->progress = (mw_run_progress){.state = plan->count ? MW_RUN_GOING : MW_RUN_DONE,
                                         .steps = plan->count,
                                         .zone = plan->count ? plan->steps[0].zone : 0};
    return runner;
}

void mw_runner_free(mw_runner *runner)
{
    if (!runner)
        return;
    mw_link_forget(runner->link, runner);
    free(runner->states);
    free(runner->ready.keys);
    free(runner);
}

static void finish_step(mw_runner *runner, int step)
{
    const mw_plan *plan = runner->plan;
    runner->states[step].done = true;
    runner->progress.steps_done++;
    for (int i = plan->first_follower[step]; i < plan->first_follower[step + 1]; i++)
        if (--runner->states[plan->followers[i]].waits == 0)
            mw_heap_push(&runner->ready, (uint64_t)plan->followers[i]);
    while (runner->first_open < plan->count && runner->states[runner->first_open].done)
        runner->first_open++;
    bool all = runner->first_open == plan->count;
    runner->progress.zone = plan->steps[runner->first_open - all].zone + all;
    if (all)
        runner->progress.state = MW_RUN_DONE;
}

static void stop(mw_runner *runner, mw_run_state state, int step, int code)
{
    runner->progress.state = state;
    runner->progress.failed = runner->plan->steps[step];
    runner->progress.failed_code = code;
    mw_link_forget(runner->link, runner);
}

static void on_answer(void *owner, int tag, mw_answer answer);

static void ask(mw_runner *runner, int step, question asked, mw_command command)
{
    mw_ticket ticket = {
        .on_answer = on_answer, .owner = runner, .tag = step * QUESTIONS + (int)asked};
    runner->unanswered++;
    runner->states[step].waits++;
    mw_link_send(runner->link, ticket, command.text);
}

static void inquire(mw_runner *runner, int index)
{
    const mw_step *step = &runner->plan->steps[index];
    mw_box place = mw_box_is_empty(step->writes) ? step->reads : step->writes;
    if (step->kind == MW_STEP_CLONE)
        ask(runner, index, IS_LOADED, mw_is_loaded_command(step->reads));
    ask(runner, index, IS_LOADED, mw_is_loaded_command(place));
    ask(runner, index, SECOND_TRY, mw_step_command(step, runner->context));
    mw_command tile = mw_tile_name(runner->context->snapshot, step->zone, step->what);
    if (step->kind == MW_STEP_LOAD)
        ask(runner, index, IS_THERE, mw_has_structure_command(tile.text, place.min));
    else if (step->kind != MW_STEP_SAVE && step->kind != MW_STEP_LOOT)
        ask(runner, index, IS_THERE, mw_witness_command(step, runner->context));
}

static bool said_yes(const mw_runner *runner, int step, question asked)
{
    return runner->states[step].yes >> asked & 1;
}

static void refuse(mw_runner *runner, int step, int code)
{
    bool clone = runner->plan->steps[step].kind == MW_STEP_CLONE;
    stop(runner, clone ? MW_RUN_CLONE_REFUSED : MW_RUN_FAILED, step, code);
}

static void conclude(mw_runner *runner, int step)
{
    bool worked = said_yes(runner, step, SECOND_TRY), there = said_yes(runner, step, IS_THERE);
    bool is_load = runner->plan->steps[step].kind == MW_STEP_LOAD;
    /* A tile that is gone for good must not keep the rest of the site from coming back. */
    bool missing = is_load && !worked && !there;
    runner->progress.missing_tiles += missing;
    if (worked || missing || (there && !is_load))
        finish_step(runner, step);
    else
        refuse(runner, step, MW_CODE_FAILED);
}

/* These usually find nothing to do, and an older game may not know a block that is sealed. */
static bool may_fail(mw_step_kind kind)
{
    return kind == MW_STEP_SEAL || kind == MW_STEP_ERASE || kind == MW_STEP_IS_EMPTY ||
           kind == MW_STEP_MOVE_PLAYERS || kind == MW_STEP_MOVE_ANIMALS;
}

static void on_answer(void *owner, int tag, mw_answer answer)
{
    mw_runner *runner = owner;
    int step = tag / QUESTIONS;
    question asked = (question)(tag % QUESTIONS);
    mw_step_kind kind = runner->plan->steps[step].kind;
    bool yes = answer.code >= 0;
    runner->unanswered--;
    runner->states[step].waits--;
    runner->states[step].yes |= (uint8_t)(yes << asked);
    if (!yes && (asked == IS_LOADED || kind == MW_STEP_IS_LOADED))
        stop(runner, MW_RUN_UNLOADED, step, answer.code);
    else if (asked != FIRST_TRY && runner->states[step].waits == 0)
        conclude(runner, step);
    else if (asked != FIRST_TRY)
        return;
    else if (yes || may_fail(kind))
        finish_step(runner, step);
    else if (answer.code == MW_CODE_FAILED)
        inquire(runner, step);
    else
        refuse(runner, step, answer.code);
}

void mw_runner_advance(mw_runner *runner, int zones_loaded)
{
    while (runner->progress.state == MW_RUN_GOING && runner->ready.count > 0 &&
           runner->unanswered < MW_WINDOW) {
        int index = (int)runner->ready.keys[0];
        const mw_step *step = &runner->plan->steps[index];
        if (step->zone >= zones_loaded)
            return;
        mw_heap_pop(&runner->ready);
        if (step->unless != MW_NO_STEP && said_yes(runner, step->unless, FIRST_TRY))
            finish_step(runner, index);
        else
            ask(runner, index, FIRST_TRY, mw_step_command(step, runner->context));
    }
}

const mw_run_progress *mw_runner_progress(const mw_runner *runner)
{
    return &runner->progress;
}
