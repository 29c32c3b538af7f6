#include "cli/figures.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/json.h"
#include "base/text.h"
#include "cli/progress.h"

static void print(mw_figures *figures, const char *name, const char *value)
{
    mw_progress_end();
    if (figures->json)
        printf("%s\"%s\": %s", figures->count++ ? ", " : "{", name, value);
    else
        printf("%s: %s\n", name, value);
}

void mw_figure_text(mw_figures *figures, const char *name, const char *text)
{
    mw_buffer quoted = {0};
    mw_json_quote(&quoted, text, true);
    print(figures, name, figures->json ? mw_buffer_text(&quoted) : text);
    mw_buffer_free(&quoted);
}

void mw_figure_flag(mw_figures *figures, const char *name, bool value)
{
    static const char *const words[] = {"no", "yes", "false", "true"};
    print(figures, name, words[2 * figures->json + value]);
}

void mw_figure_number(mw_figures *figures, const char *name, int64_t value)
{
    char text[24];
    mw_format(text, sizeof text, "%" PRId64, value);
    print(figures, name, value >= 0 ? text : figures->json ? "null" : "none");
}

void mw_figures_end(const mw_figures *figures)
{
    if (figures->json)
        printf("}\n");
}

void mw_figure_size(mw_figures *figures, mw_size size)
{
    mw_figure_number(figures, "rows", size.rows);
    mw_figure_number(figures, "columns", size.columns);
    mw_figure_number(figures, "layers", size.layers);
}
