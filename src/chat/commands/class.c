#include "chat/construction.h"

static void obey(const mw_order *order)
{
    const mw_shape *shape = mw_shape_named(mw_line_word(&order->line, 2));
    mw_order_maze(order, shape ? shape : &mw_shapes[0], shape ? 3 : 2, true);
}

const mw_chat_command mw_class_command = {"class",      "8 8", "a copy for every player",
                                          MW_HOST_ONLY, obey,  false};
