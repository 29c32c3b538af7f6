/* race.h - runs a race in the game. The session keeps the last one, for the page to show. */
#ifndef MW_CHAT_RACE_H
#define MW_CHAT_RACE_H

#include "chat/job.h"
#include "chat/standings.h"

/* Starts a race without racers in the maze of the job's design. NULL if the job has failed. */
mw_race *mw_race_open(mw_job *job);

/* Adds a figure, and takes its walk of steps + 1 cells. */
mw_racer *mw_race_add_figure(mw_race *race, const char *name, int *walk, int steps);

/* A stage: brings the racers to the start, counts down, follows them, and ends the job. Figures
 * take job->speed steps a second. */
void mw_race_run(mw_job *job);

/* Announces the ranking, if the job has a race under way. */
void mw_race_close(mw_job *job);

#endif
