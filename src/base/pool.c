#include "base/pool.h"

#include <stdlib.h>

#include "base/thread.h"

struct mw_pool {
    mw_monitor monitor; /* guards waiting, finished and closing */
    mw_task *waiting, *finished;
    bool closing;
    int task_count, worker_count;
    mw_thread workers[MW_MAX_WORKERS];
    void (*wake)(void *);
    void *context;
};

/* Called inside the monitor, which it leaves while it works. */
static void work_once(mw_pool *pool)
{
    mw_task *task = pool->waiting;
    pool->waiting = task->next;
    mw_monitor_leave(&pool->monitor);
    task->work(task);
    mw_monitor_enter(&pool->monitor);
    task->next = pool->finished;
    pool->finished = task;
}

static void *run_worker(void *argument)
{
    mw_pool *pool = argument;
    mw_monitor_enter(&pool->monitor);
    while (!pool->closing) {
        if (!pool->waiting) {
            mw_monitor_wait(&pool->monitor);
            continue;
        }
        work_once(pool);
        pool->wake(pool->context);
    }
    mw_monitor_leave(&pool->monitor);
    return NULL;
}

mw_pool *mw_pool_new(int workers, void (*wake)(void *context), void *context)
{
    mw_pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    pool->wake = wake;
    pool->context = context;
    mw_monitor_init(&pool->monitor);
    while (pool->worker_count < mw_min(workers, MW_MAX_WORKERS) &&
           mw_thread_start(&pool->workers[pool->worker_count], run_worker, pool))
        pool->worker_count++;
    return pool;
}

bool mw_pool_submit(mw_pool *pool, mw_task *task)
{
    if (pool->task_count == MW_MAX_TASKS)
        return false;
    pool->task_count++;
    mw_monitor_enter(&pool->monitor);
    mw_task **place = &pool->waiting;
    while (*place && (*place)->cost <= task->cost)
        place = &(*place)->next;
    task->next = *place;
    *place = task;
    mw_monitor_notify(&pool->monitor);
    mw_monitor_leave(&pool->monitor);
    return true;
}

static void deliver_all(mw_pool *pool, mw_task *task)
{
    while (task) {
        mw_task *next = task->next;
        pool->task_count--;
        task->deliver(task);
        task = next;
    }
}

void mw_pool_collect(mw_pool *pool)
{
    mw_monitor_enter(&pool->monitor);
    while (!pool->worker_count && pool->waiting)
        work_once(pool);
    mw_task *finished = pool->finished;
    pool->finished = NULL;
    mw_monitor_leave(&pool->monitor);
    deliver_all(pool, finished);
}

void mw_pool_free(mw_pool *pool)
{
    if (!pool)
        return;
    mw_monitor_enter(&pool->monitor);
    pool->closing = true;
    mw_monitor_notify(&pool->monitor);
    mw_monitor_leave(&pool->monitor);
    for (int i = 0; i < pool->worker_count; i++)
        mw_thread_join(pool->workers[i]);
    deliver_all(pool, pool->finished);
    deliver_all(pool, pool->waiting);
    mw_monitor_destroy(&pool->monitor);
    free(pool);
}
