#include "base/error.h"

#include "base/text.h"

void mw_explain(mw_error *err, const char *format, ...)
{
    if (!err)
        return;
    /* Through a copy, so that a sentence may quote the one that it replaces. */
    mw_error fresh;
    va_list args;
    va_start(args, format);
    mw_vformat(fresh.text, sizeof fresh.text, format, args);
    va_end(args);
    *err = fresh;
}
