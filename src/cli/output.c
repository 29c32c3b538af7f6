#include "base/os.h"
#include "cli/cli.h"

void mw_print_styled(mw_style style, const char *format, ...)
{
    bool colour = mw_wants_colour(stdout);
    if (colour)
        printf("\033[%dm", (int)style);
    va_list args;
    va_start(args, format);
    vprintf(format, args);
    va_end(args);
    if (colour)
        printf("\033[0m");
}

int mw_complain(int code, const char *format, ...)
{
    fflush(stdout);
    fputs("mazewright: ", stderr);
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    return code;
}
