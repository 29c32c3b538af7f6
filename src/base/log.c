#include "base/log.h"

#include <string.h>

#include "base/text.h"

void mw_log_line(const mw_log *log, mw_tone tone, const char *format, ...)
{
    if (!log->write)
        return;
    char raw[1024];
    va_list args;
    va_start(args, format);
    mw_vformat(raw, sizeof raw, format, args);
    va_end(args);
    for (char *newline = raw; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    char line[sizeof raw];
    mw_plain_text(line, sizeof line, raw);
    log->write(log->context, tone, line);
}
