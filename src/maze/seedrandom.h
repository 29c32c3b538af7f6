/* seedrandom.h - the numbers that JavaScript's seedrandom 2.4.3 gives for a text. They come from
 * the ARC4 stream, which is used here only because the original challenge's mazes depend on it. */
#ifndef MW_MAZE_SEEDRANDOM_H
#define MW_MAZE_SEEDRANDOM_H

#include "base/common.h"

typedef struct {
    uint8_t table[256], i, j;
} mw_seedrandom;

/* The text has 1 to 255 ASCII characters. */
mw_seedrandom mw_seedrandom_of(const char *text);

/* From 0 to just under 1. */
double mw_seedrandom_next(mw_seedrandom *stream);

#endif
