/* living.h - keeps the walls of one maze moving, by a short job each second. */
#ifndef MW_CHAT_LIVING_H
#define MW_CHAT_LIVING_H

#include "chat/state.h"

/* Makes the job's build in hand the living one, in place of any other. */
void mw_living_begin(const mw_job *job);

/* Ends it if it is that player's, or with NULL anybody's. True if it did. */
bool mw_living_end(mw_session *session, const char *player);

/* Queues the next move, if it is due and the game has nothing else to do. */
void mw_living_advance(mw_session *session);
mw_millis mw_living_deadline(const mw_session *session);

#endif
