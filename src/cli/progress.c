#include "cli/progress.h"

#include "base/os.h"
#include "base/terminal.h"
#include "base/thread.h"

enum { QUIET_MS = 500, FRAME_MS = 100 };

/* There is one terminal, and so one of these. */
static struct {
    mw_monitor monitor;
    mw_thread thread;
    bool running;
    const char *doing; /* NULL asks the thread to end */
} ticker;

static void *tick(void *unused)
{
    mw_millis began = mw_clock();
    bool shown = false;
    mw_monitor_enter(&ticker.monitor);
    for (int frame = 0; ticker.doing; frame++) {
        mw_millis passed = mw_clock() - began;
        shown |= passed >= QUIET_MS;
        if (shown)
            fprintf(stderr, "\r%c %s, %.1f s\033[K", "|/-\\"[frame % 4], ticker.doing,
                    (double)passed / 1000);
        mw_monitor_wait_for(&ticker.monitor, FRAME_MS);
    }
    mw_monitor_leave(&ticker.monitor);
    if (shown)
        fputs("\r\033[K", stderr);
    return unused;
}

static void tell_ticker(const char *doing)
{
    mw_monitor_enter(&ticker.monitor);
    ticker.doing = doing;
    mw_monitor_notify(&ticker.monitor);
    mw_monitor_leave(&ticker.monitor);
}

void mw_progress(const char *doing)
{
    if (ticker.running) {
        tell_ticker(doing);
    } else if (mw_is_terminal(stderr)) {
        mw_monitor_init(&ticker.monitor);
        ticker.doing = doing;
        ticker.running = mw_thread_start(&ticker.thread, tick, NULL);
    }
}

void mw_progress_end(void)
{
    if (!ticker.running)
        return;
    tell_ticker(NULL);
    mw_thread_join(ticker.thread);
    mw_monitor_destroy(&ticker.monitor);
    ticker.running = false;
}
