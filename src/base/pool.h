/* pool.h - a few workers for slow pure work, so that the thread with the sockets never waits. */
#ifndef MW_BASE_POOL_H
#define MW_BASE_POOL_H

#include "base/common.h"

enum { MW_MAX_TASKS = 256, MW_MAX_WORKERS = 4 };

typedef struct mw_pool mw_pool;

/* The first member of a caller's own struct. */
typedef struct mw_task {
    void (*work)(struct mw_task *);    /* runs on a worker */
    void (*deliver)(struct mw_task *); /* runs in mw_pool_collect; the task is then the caller's */
    int64_t cost;                      /* cheaper tasks go first */
    struct mw_task *next;
} mw_task;

/* `wake` is called on a worker when there is something to collect. With no workers, the work is
 * done in mw_pool_collect. NULL if memory ran out. */
mw_pool *mw_pool_new(int workers, void (*wake)(void *context), void *context);

/* False if MW_MAX_TASKS are under way. */
bool mw_pool_submit(mw_pool *pool, mw_task *task);
void mw_pool_collect(mw_pool *pool);

/* Waits for the running tasks, then delivers all, worked or not. Accepts NULL. */
void mw_pool_free(mw_pool *pool);

#endif
