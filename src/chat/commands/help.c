#include "chat/commands.h"

static void obey(const mw_order *order)
{
    mw_buffer text = {0};
    for (int i = 0; i < MW_SHAPE_COUNT; i++)
        mw_buffer_print(&text, "%s - %s\n", mw_shapes[i].example, mw_shapes[i].summary);
    mw_buffer_print(&text, "You can add a palette, seed=7 or solve=off: maze 9 9 hedge seed=7");
    mw_add_command_help(&text, order, false);
    mw_buffer_print(&text, "\npiston random - a room with the piston puzzle");
    mw_tell(order->session, order->player, "%s", text.failed ? MW_NO_MEMORY : text.data);
    mw_buffer_free(&text);
}

const mw_chat_command mw_help_command = {"help", "", "what you can type", MW_ANYONE, obey, false};
