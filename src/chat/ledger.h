/* ledger.h - questions about the builds in a job's view. */
#ifndef MW_CHAT_LEDGER_H
#define MW_CHAT_LEDGER_H

#include "chat/job.h"

#define MW_DOCTOR_WORDS "doctor" /* in place of a request, for the site of "maze doctor" */

typedef bool mw_build_test(const mw_build *build);

/* Whether any of its blocks may be in the world. */
bool mw_stands(const mw_build *build);
bool mw_is_finished(const mw_build *build);

/* Whether building, undoing or redoing it was cut short. */
bool mw_is_interrupted(const mw_build *build);

/* Whether it stands, and was not cut short. */
bool mw_is_whole(const mw_build *build);

/* Whether it came from a file. */
bool mw_is_loaded(const mw_build *build);

bool mw_is_own(const mw_job *job, const mw_build *build);

/* Guests may undo, redo, resume and bring to life only their own builds. */
bool mw_may_change(const mw_job *job, const mw_build *build);

/* The asker's latest build that passes the test, or with `anybodys`, failing that, another's.
 * With job->number, only that build. */
mw_build *mw_choose_build(mw_job *job, mw_build_test *test, bool anybodys);

/* Takes the build in hand and guards its world. On false the job has failed. */
bool mw_take_build(mw_job *job, mw_build *build);

/* Another connection that has the build in hand, or NULL. */
mw_session *mw_session_at_work_on(const mw_job *job, const mw_build *build);

/* Later than every build and undo in the view. */
int mw_next_turn(const mw_view *view);

/* False if the stored words are not a request. */
bool mw_request_of(const mw_build *build, mw_request *out);

/* Fills job->request and job->palette from the build in hand. On false the job has failed. */
bool mw_recall_build(mw_job *job);

mw_layout mw_layout_of(const mw_build *build, const mw_request *request);

void mw_teleport(mw_job *job, const char *player, mw_pos feet, mw_side facing);

/* Teleports a player to the entrance of one copy. */
void mw_send_to_entrance(mw_job *job, const mw_layout *layout, int copy, const char *player);

#endif
