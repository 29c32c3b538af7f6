#include "chat/construction.h"
#include "chat/loading.h"

static void obey(const mw_order *order)
{
    const mw_shape *shape = mw_shape_named(mw_line_word(&order->line, 2));
    if (mw_same(mw_line_word(&order->line, 2), mw_load_command.word))
        mw_order_load(order, 3, true);
    else
        mw_order_maze(order, shape ? shape : &mw_shapes[0], shape ? 3 : 2, true);
}

const mw_chat_command mw_class_command = {"class",      "8 8", "a copy for every player",
                                          MW_HOST_ONLY, obey,  false};
