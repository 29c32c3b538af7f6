/* loans.h - what a race changes besides blocks. It is on record before it is changed, so it can be
 * put back after a dropped connection too. */
#ifndef MW_CHAT_LOANS_H
#define MW_CHAT_LOANS_H

#include "chat/job.h"

/* Each is false if the job has failed. `mode` is the player's own game mode. */
bool mw_borrow_player(mw_job *job, const char *player, const char *mode);
bool mw_summon_figure(mw_job *job, const char *name, mw_pos feet);

mw_command mw_figure_selector(const char *name);

/* Puts back all that it can in the job's world. The rest is tried again by later jobs. */
void mw_return_loans(mw_job *job);

#endif
