#include "base/os.h"
#include "cli/cli.h"
#include "cli/progress.h"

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
    mw_progress_end();
    fflush(stdout);
    fputs("mazewright: ", stderr);
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    return code;
}

int mw_print_verdict(const char *topic, bool fine, const char *text)
{
    mw_print_styled(fine ? MW_GREEN : MW_RED, "%-8s ", fine ? "ok" : "PROBLEM");
    printf("%s: %s\n", topic, text);
    return !fine;
}
