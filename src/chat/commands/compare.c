/* With sizes it builds a maze for each generator; without, it runs solvers on the nearest maze. */
#include <string.h>

#include "chat/construction.h"
#include "chat/queue.h"
#include "chat/report.h"
#include "chat/standing.h"

static void report(mw_job *job)
{
    mw_say_solver_table(job);
    mw_job_end(job);
}

static void compare_solvers(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest(job, &brief))
        return;
    const mw_solver *const *rivals = job->solvers[0] ? job->solvers : mw_solvers;
    for (; brief.rival_count < MW_SOLVER_COUNT && rivals[brief.rival_count]; brief.rival_count++)
        brief.rivals[brief.rival_count] = rivals[brief.rival_count];
    brief.measure = true;
    mw_design_start(job, &brief, true, report);
}

static bool asks_for_mazes(const mw_line *line)
{
    for (int at = 2; at < line->count; at++) {
        const mw_generator *generator;
        const mw_solver *solver;
        if (mw_looks_like_number(line->words[at]) || strchr(line->words[at], '=') ||
            (mw_read_generator(line, at, &generator) && !mw_read_solver(line, at, &solver)))
            return true;
    }
    return false;
}

static void order_mazes(const mw_order *order)
{
    /* "maze compare tower 5 5 2 ..." is "tower compare 5 5 2 ...". */
    mw_order swapped = *order;
    const mw_shape *shape = mw_shape_named(mw_line_word(&order->line, 2));
    if (shape)
        mw_copy(swapped.line.words[2], MW_WORD_SIZE, "compare");
    mw_order_maze(&swapped, shape ? shape : &mw_shapes[0], shape ? 2 : 1, false);
}

static void obey(const mw_order *order)
{
    if (asks_for_mazes(&order->line)) {
        order_mazes(order);
        return;
    }
    mw_job *job = mw_job_new(order, compare_solvers);
    for (int at = 2, named = 0, count; job && at < order->line.count && named < MW_SOLVER_COUNT;
         at += count) {
        count = mw_read_solver(&order->line, at, &job->solvers[named++]);
        if (count > 0)
            continue;
        mw_tell(order->session, order->player,
                "\"%.24s\" is not a solver. Try: maze compare bfs %s", order->line.words[at],
                mw_nearest_solver(order->line.words[at])->lesson.name);
        mw_job_free(job);
        return;
    }
    mw_queue_add(job);
}

const mw_chat_command mw_compare_command = {
    "compare",
    "[9 9] NAME...",
    "generators side by side, or solvers on the nearest maze",
    MW_BUILDERS,
    obey,
    true};
