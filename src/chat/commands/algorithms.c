#include "chat/commands.h"

static void obey(const mw_order *order)
{
    mw_buffer text = {0};
    for (int i = 0; mw_generators[i]; i++)
        mw_buffer_print(&text, "%s%s",
                        i ? ", " : "Generators (maze 9 9 NAME): ", mw_generators[i]->lesson.name);
    mw_buffer_print(&text, ", %s", mw_random_edges.lesson.name);
    for (int i = 0; mw_solvers[i]; i++)
        mw_buffer_print(&text, "%s%s",
                        i ? ", " : "\nSolvers (solve=NAME): ", mw_solvers[i]->lesson.name);
    mw_buffer_print(&text, "\nMore words: watch, speed=20, braid, loops=30, bias=0.8, exit=centre, "
                           "entry=0,0, text=42, "
                           "shape=heart, level=1, 3d, path=2, wall=2, height=3, loot, living");
    mw_add_command_help(&text, order, true);
    mw_tell(order->session, order->player, "%s", text.failed ? MW_NO_MEMORY : text.data);
    mw_buffer_free(&text);
}

const mw_chat_command mw_algorithms_command = {
    "algorithms", NULL, "more kinds of maze, and how to watch and compare them",
    MW_ANYONE,    obey, false};
