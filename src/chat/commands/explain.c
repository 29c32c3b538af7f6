#include "chat/commands.h"

static void explain(const mw_order *order, const mw_lesson *lesson, const char *kind,
                    const char *before)
{
    mw_tell(order->session, order->player, "%s (%s): %s\nLook for %s. Try: %s %s watch",
            lesson->name, kind, lesson->explanation, lesson->look_for, before, lesson->name);
}

static void obey(const mw_order *order)
{
    const mw_generator *generator;
    const mw_solver *solver;
    /* The solver comes first, since "dfs" is its own name and only a nickname of the backtracker.
     */
    if (mw_read_solver(&order->line, 2, &solver)) {
        explain(order, &solver->lesson, "a solver", "maze solve");
    } else if (mw_read_generator(&order->line, 2, &generator)) {
        explain(order, &generator->lesson, "a generator", "maze 8 8");
    } else {
        mw_nearest nearest = mw_nearest_to(mw_line_word(&order->line, 2));
        for (int i = 0; mw_generators[i]; i++)
            mw_nearest_offer(&nearest, mw_generators[i]->lesson.name);
        mw_nearest_offer(&nearest, order->line.count > 2
                                       ? mw_nearest_solver(nearest.word)->lesson.name
                                       : nearest.best);
        mw_tell(order->session, order->player,
                "Name one from \"maze algorithms\". Try: maze explain %s", nearest.best);
    }
}

const mw_chat_command mw_explain_command = {"explain", "NAME", "how an algorithm works",
                                            MW_ANYONE, obey,   true};
