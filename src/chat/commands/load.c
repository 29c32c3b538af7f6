#include "chat/loading.h"

static void obey(const mw_order *order)
{
    mw_order_load(order, 2, false);
}

const mw_chat_command mw_load_command = {"load",      "NAME", "build a maze from the mazes folder",
                                         MW_BUILDERS, obey,   false};
