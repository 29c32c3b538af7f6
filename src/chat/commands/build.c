#include "chat/construction.h"

static void obey(const mw_order *order)
{
    mw_order_maze(order, mw_shape_named(order->line.words[0]), 1, false);
}

const mw_chat_command mw_build_command = {.arguments = "", .rank = MW_BUILDERS, .obey = obey};
