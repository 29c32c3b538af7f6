#include "base/os.h"

#include <stdlib.h>

#include "base/terminal.h"

mw_millis mw_clock(void)
{
    return mw_microseconds() / 1000;
}

bool mw_wants_colour(FILE *stream)
{
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && mw_is_terminal(stream);
}
