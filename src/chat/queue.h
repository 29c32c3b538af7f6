/* queue.h - whose job a game runs next. */
#ifndef MW_CHAT_QUEUE_H
#define MW_CHAT_QUEUE_H

#include "chat/job.h"

enum { MW_MAX_WAITING = 100, MW_MAX_WAITING_OF_GUEST = 2, MW_MAX_WAITING_OF_HOST = 16 };

/* Takes the job, which may be NULL. Past a limit it is refused, and the player told. */
void mw_queue_add(mw_job *job);

/* Queues a job for a command whose word may be followed by the number of a build. */
void mw_queue_numbered(const mw_order *order, mw_stage *first);

void mw_queue_advance(mw_session *session);
mw_millis mw_queue_deadline(const mw_session *session);

/* Stops the jobs of one player, or with NULL of all, giving `why`. Returns how many. */
int mw_queue_stop(mw_session *session, const char *player, const char *why);

void mw_queue_free(mw_session *session);

#endif
