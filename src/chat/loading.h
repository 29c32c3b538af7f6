/* loading.h - builds a maze from a file. */
#ifndef MW_CHAT_LOADING_H
#define MW_CHAT_LOADING_H

#include "chat/job.h"

/* Queues a job for the file that the order names after that many words. */
void mw_order_load(const mw_order *order, int skipped, bool for_class);

#endif
