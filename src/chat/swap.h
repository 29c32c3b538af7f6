/* swap.h - undo and redo: saves the site as it is, then puts the other snapshot in its place. */
#ifndef MW_CHAT_SWAP_H
#define MW_CHAT_SWAP_H

#include "chat/job.h"

/* Both need the build in hand, and finish a swap that was cut short. `then` runs with the new state
 * on record. */
void mw_undo_build(mw_job *job, mw_stage *then);
void mw_redo_build(mw_job *job, mw_stage *then);

/* Stages that say what was done to the build in hand, and end the job. */
void mw_report_undo(mw_job *job);
void mw_report_redo(mw_job *job);

#endif
