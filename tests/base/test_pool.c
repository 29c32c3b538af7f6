#include "support/test.h"

#include <stdatomic.h>

#include "base/pool.h"

typedef struct {
    mw_task task;
    int place, deliveries;
} counted;

static atomic_int worked, wakes;

static void work(mw_task *task)
{
    ((counted *)task)->place = ++worked;
}

static void deliver(mw_task *task)
{
    ((counted *)task)->deliveries++;
}

static void wake(void *context)
{
    (void)context;
    wakes++;
}

TEST(cheap_tasks_go_first_and_the_queue_is_bounded)
{
    static counted tasks[MW_MAX_TASKS + 1];
    mw_pool *pool = mw_pool_new(0, NULL, NULL);
    worked = 0;
    for (int i = 0; i <= MW_MAX_TASKS; i++) {
        tasks[i].task = (mw_task){.work = work, .deliver = deliver, .cost = -i};
        assert_int_equal(mw_pool_submit(pool, &tasks[i].task), i < MW_MAX_TASKS);
    }
    mw_pool_collect(pool);
    for (int i = 0; i < MW_MAX_TASKS; i++)
        assert_int_equal(tasks[i].place, MW_MAX_TASKS - i);
    mw_pool_free(pool);
}

TEST(with_workers_every_task_is_delivered_once)
{
    static counted tasks[100];
    mw_pool *pool = mw_pool_new(3, wake, NULL);
    for (int i = 0; i < MW_COUNT(tasks); i++) {
        tasks[i].task = (mw_task){.work = work, .deliver = deliver};
        assert_true(mw_pool_submit(pool, &tasks[i].task));
    }
    while (wakes < 50)
        mw_pool_collect(pool);
    mw_pool_free(pool);
    for (int i = 0; i < MW_COUNT(tasks); i++)
        assert_int_equal(tasks[i].deliveries, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(cheap_tasks_go_first_and_the_queue_is_bounded),
        CASE(with_workers_every_task_is_delivered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
