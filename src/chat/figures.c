#include "chat/figures.h"

#include "chat/loans.h"

enum { SECOND = 1000, MOST_PAINTED_AT_ONCE = 15 };

/* With the number of the maze, so that removing it cannot take a player's own armour stand. */
static mw_command name_of(const mw_job *job, const mw_racer *figure)
{
    return mw_command_of("%s (maze %d)", figure->name, job->build->id);
}

static mw_pos feet_in(const mw_race *race, int cell)
{
    return mw_layout_pos(&race->layout, 0,
                         mw_cell_spot(&race->layout, mw_maze_place(race->maze, cell)));
}

bool mw_summon_figures(mw_job *job)
{
    const mw_race *race = job->session->race;
    for (const mw_racer *racer = race->racers; racer < race->racers + race->count; racer++)
        if (racer->walk &&
            !mw_summon_figure(job, name_of(job, racer).text, feet_in(race, racer->cell)))
            return false;
    return true;
}

static void arrive(const mw_race *race, mw_racer *figure, int speed)
{
    figure->cell = figure->walk[figure->steps];
    figure->fate = mw_maze_is_goal(race->maze, figure->cell) ? MW_FINISHED : MW_STUCK;
    figure->time = figure->fate == MW_FINISHED ? (mw_millis)figure->steps * SECOND / speed : 0;
}

/* From the last cell that was shown up to that one. */
static void plan_trail(mw_plan *plan, const mw_race *race, const mw_racer *figure, int until)
{
    for (int i = figure->steps_shown; figure->trail && i < until; i++) {
        mw_box ground = mw_box_moved(
            mw_box_between(feet_in(race, figure->walk[i]), feet_in(race, figure->walk[i + 1])),
            (mw_pos){0, -1, 0});
        mw_plan_add(plan, mw_fill_step(figure->trail, ground, 0));
    }
}

void mw_move_figures(mw_job *job, mw_stage *then)
{
    mw_race *race = job->session->race;
    mw_plan plan = {0};
    for (mw_racer *figure = race->racers; figure < race->racers + race->count; figure++) {
        int due = (int)mw_sooner(race->clock * job->speed / SECOND, figure->steps);
        if (!figure->walk || figure->fate != MW_RUNNING)
            continue;
        due = figure->trail ? mw_min(due, figure->steps_shown + MOST_PAINTED_AT_ONCE) : due;
        figure->cell = figure->walk[due];
        if (due > figure->steps_shown)
            mw_job_ask(job, NULL, 0,
                       mw_command_of("tp %s %s", mw_figure_selector(name_of(job, figure).text).text,
                                     mw_middle_of(feet_in(race, figure->cell)).text));
        plan_trail(&plan, race, figure, due);
        figure->steps_shown = due;
        if (due == figure->steps)
            arrive(race, figure, job->speed);
    }
    if (plan.count || plan.failed)
        mw_works_order_and_run(job, plan, (mw_errand){.then = then});
    else
        job->then = then;
}

void mw_settle_figures(mw_race *race, int speed)
{
    for (int i = 0; i < race->count; i++)
        if (race->racers[i].walk)
            arrive(race, &race->racers[i], speed);
}
