/* thread.h - threads, and a lock with a condition to wait on. */
#ifndef MW_BASE_THREAD_H
#define MW_BASE_THREAD_H

#include <pthread.h>
#include <time.h>

#include "base/common.h"

typedef pthread_t mw_thread;

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
} mw_monitor;

static inline bool mw_thread_start(mw_thread *thread, void *(*run)(void *), void *argument)
{
    return pthread_create(thread, NULL, run, argument) == 0;
}

static inline void mw_thread_join(mw_thread thread)
{
    pthread_join(thread, NULL);
}

/* Runs `work` on a thread with a stack of that size, and waits for it. False if there is no room.
 */
static inline bool mw_run_with_stack(size_t bytes, void *(*work)(void *), void *argument)
{
    pthread_attr_t wishes;
    pthread_t thread;
    pthread_attr_init(&wishes);
    bool started = pthread_attr_setstacksize(&wishes, bytes) == 0 &&
                   pthread_create(&thread, &wishes, work, argument) == 0;
    pthread_attr_destroy(&wishes);
    return started && pthread_join(thread, NULL) == 0;
}

static inline void mw_monitor_init(mw_monitor *monitor)
{
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->changed, NULL);
}

static inline void mw_monitor_destroy(mw_monitor *monitor)
{
    pthread_mutex_destroy(&monitor->mutex);
    pthread_cond_destroy(&monitor->changed);
}

static inline void mw_monitor_enter(mw_monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

static inline void mw_monitor_leave(mw_monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

static inline void mw_monitor_wait(mw_monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

static inline void mw_monitor_wait_for(mw_monitor *monitor, int milliseconds)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    long long nanoseconds = until.tv_nsec + milliseconds * 1000000LL;
    until.tv_sec += (time_t)(nanoseconds / 1000000000);
    until.tv_nsec = (long)(nanoseconds % 1000000000);
    pthread_cond_timedwait(&monitor->changed, &monitor->mutex, &until);
}

static inline void mw_monitor_notify(mw_monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

#endif
