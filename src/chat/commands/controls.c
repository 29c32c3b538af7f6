/* The four words that steer what is being watched. */
#include "chat/watch.h"

static void pause_show(const mw_order *order)
{
    mw_watch_obey(order, MW_PAUSE);
}

static void step(const mw_order *order)
{
    mw_watch_obey(order, MW_STEP);
}

static void go(const mw_order *order)
{
    mw_watch_obey(order, MW_GO);
}

static void skip(const mw_order *order)
{
    mw_watch_obey(order, MW_SKIP);
}

const mw_chat_command mw_pause_command = {"pause",     NULL,       "hold what is being watched",
                                          MW_BUILDERS, pause_show, true};
const mw_chat_command mw_single_step_command = {"step",      NULL, "show one step",
                                                MW_BUILDERS, step, true};
const mw_chat_command mw_go_command = {"go", "[speed=N]", "play on", MW_BUILDERS, go, true};
const mw_chat_command mw_skip_command = {"skip", NULL, "jump to the end", MW_BUILDERS, skip, true};
