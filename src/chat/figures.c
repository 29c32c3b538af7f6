#include "chat/figures.h"

#include "chat/loans.h"

enum { SECOND = 1000 };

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

void mw_move_figures(mw_job *job, mw_stage *then)
{
    mw_race *race = job->session->race;
    for (mw_racer *figure = race->racers; figure < race->racers + race->count; figure++) {
        int due = (int)mw_sooner(race->clock * job->speed / SECOND, figure->steps);
        if (!figure->walk || figure->fate != MW_RUNNING)
            continue;
        figure->cell = figure->walk[due];
        if (due > figure->steps_shown)
            mw_job_ask(job, NULL, 0,
                       mw_command_of("tp %s %s", mw_figure_selector(name_of(job, figure).text).text,
                                     mw_middle_of(feet_in(race, figure->cell)).text));
        figure->steps_shown = due;
        if (due == figure->steps)
            arrive(race, figure, job->speed);
    }
    job->then = then;
}

void mw_settle_figures(mw_race *race, int speed)
{
    for (int i = 0; i < race->count; i++)
        if (race->racers[i].walk)
            arrive(race, &race->racers[i], speed);
}
