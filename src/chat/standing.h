/* standing.h - work on the finished maze that is nearest to whoever asks. */
#ifndef MW_CHAT_STANDING_H
#define MW_CHAT_STANDING_H

#include "chat/design.h"
#include "chat/ledger.h"

/* After a survey: takes that maze in hand, and fills job->request and job->palette from its record.
 * `brief` gets the one copy that is nearest. On false the job has ended. */
bool mw_take_nearest(mw_job *job, mw_brief *brief);

/* The same, but the host means all the copies of a class at once. */
bool mw_take_nearest_for_all(mw_job *job, mw_brief *brief);

/* The same for a build that is known. */
bool mw_take_standing(mw_job *job, mw_build *build, mw_brief *brief);

/* Runs the plan of the job's design. */
void mw_run_design(mw_job *job, const char *caption, mw_stage *then);

/* Records whether the floor has colours that "maze hide" must take away. False if the job failed.
 */
bool mw_note_paint(mw_job *job, bool painted);

/* The parts that take away the trail and any colours. */
unsigned mw_parts_to_hide(const mw_build *build);

/* In the asker's dimension, or NULL. */
mw_build *mw_nearest_build(mw_job *job, mw_build_test *test);

int mw_nearest_copy(const mw_layout *layout, mw_pos feet);

#endif
