/* figures.h - armour stands that walk a solver's way in a race. */
#ifndef MW_CHAT_FIGURES_H
#define MW_CHAT_FIGURES_H

#include "chat/job.h"
#include "chat/standings.h"

/* False if the job has failed. */
bool mw_summon_figures(mw_job *job);

/* Brings each to where it is by the race's clock, and goes on with `then`. */
void mw_move_figures(mw_job *job, mw_stage *then);

/* Gives each the result that it would come to. */
void mw_settle_figures(mw_race *race, int speed);

#endif
