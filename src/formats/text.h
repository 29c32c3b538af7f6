/* text.h - a maze as lines of # and spaces, two characters to a cell. */
#ifndef MW_FORMATS_TEXT_H
#define MW_FORMATS_TEXT_H

#include <stdio.h>

#include "maze/solver.h"

/* Layers go from the top, with an empty line between them. v is a shaft down and ^ a ladder up;
 * S and E are ends without a door, and dots mark `route`, which may be NULL.
 * Fails only with MW_ERR_NOMEM; the caller checks the stream. */
mw_status mw_write_text(FILE *out, const mw_maze *maze, const mw_route *route, mw_error *err);

#endif
