#include "chat/ledger.h"
#include "chat/queue.h"
#include "chat/report.h"
#include "chat/standing.h"

static void report(mw_job *job)
{
    if (!mw_note_paint(job, false))
        return;
    mw_say_solution(job);
    mw_job_say(job, "%s", mw_buffer_text(&job->remark));
    mw_job_end(job);
}

static void run_trail(mw_job *job)
{
    mw_run_design(job, "Marking the way", report);
}

static void lay_trail(mw_job *job, mw_brief brief)
{
    brief.recording = MW_RECORD_NOTHING;
    brief.options.parts = mw_parts_to_hide(job->build) | MW_PART_TRAIL;
    mw_design_start(job, &brief, true, run_trail);
}

static void after_show(mw_job *job)
{
    lay_trail(job, job->design->brief);
}

static void show(mw_job *job)
{
    if (mw_note_paint(job, true))
        mw_watch_start(job, after_show);
}

static void load(mw_job *job)
{
    mw_works_load(job, 0, show);
}

static void hide_old_trail(mw_job *job)
{
    mw_run_design(job, NULL, load);
}

static void solve(mw_job *job)
{
    mw_brief brief;
    if (!mw_take_nearest_for_all(job, &brief))
        return;
    brief.solver = job->solvers[0];
    if (!job->speed) {
        lay_trail(job, brief);
        return;
    }
    brief.recording = MW_RECORD_SOLVER;
    brief.options.parts = mw_parts_to_hide(job->build);
    mw_design_start(job, &brief, true, hide_old_trail);
}

/* Returns how many words it took, or 0. */
static int read_word(const mw_line *line, int at, mw_job *job)
{
    const char *word = line->words[at];
    const mw_solver *solver;

    int count = mw_read_solver(line, at, &solver);
    if (count)
        job->solvers[0] = solver;
    else if (mw_same(word, "watch"))
        job->speed = job->speed ? job->speed : MW_USUAL_SPEED;
    else if (!mw_read_speed(word, &job->speed))
        return 0;
    return mw_max(count, 1);
}

static void obey(const mw_order *order)
{
    mw_job *job = mw_job_new(order, solve);
    if (!job)
        return;
    job->solvers[0] = mw_solvers[0];
    for (int at = 2, count; at < order->line.count; at += count) {
        count = read_word(&order->line, at, job);
        if (count > 0)
            continue;
        mw_tell(
            order->session, order->player,
            "\"%.24s\" is not a solver, watch, or speed= from 1 to %d. Try: maze solve %s watch",
            order->line.words[at], MW_TOP_SPEED,
            mw_nearest_solver(order->line.words[at])->lesson.name);
        mw_job_free(job);
        return;
    }
    mw_queue_add(job);
}

const mw_chat_command mw_solve_command = {
    "solve", "[NAME] [watch]", "run a solver on the nearest maze", MW_BUILDERS, obey, true};
