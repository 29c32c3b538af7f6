/* pads.h - watches for players who step on the pads of the piston rooms. */
#ifndef MW_CHAT_PADS_H
#define MW_CHAT_PADS_H

#include "chat/view.h"

/* Takes note of the rooms that stand, in place of all earlier ones. */
void mw_pads_survey(mw_session *session, const mw_view *view);

/* Asks where the players are, if that is due, and queues a job for each pad that is newly trodden.
 */
void mw_pads_advance(mw_session *session);
mw_millis mw_pads_deadline(const mw_session *session);

#endif
