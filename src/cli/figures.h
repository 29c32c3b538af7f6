/* figures.h - named values on standard output, a line each or as one JSON object. */
#ifndef MW_CLI_FIGURES_H
#define MW_CLI_FIGURES_H

#include "base/common.h"
#include "mazewright/grid.h"

/* Starts with `json` alone. */
typedef struct {
    bool json;
    int count;
} mw_figures;

void mw_figure_text(mw_figures *figures, const char *name, const char *text);
void mw_figure_flag(mw_figures *figures, const char *name, bool value);

/* A negative number stands for none. */
void mw_figure_number(mw_figures *figures, const char *name, int64_t value);

void mw_figures_end(const mw_figures *figures);

void mw_figure_size(mw_figures *figures, mw_size size);

#endif
