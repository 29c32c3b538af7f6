/* shelf.h - palettes by name. */
#ifndef MW_BLOCKS_SHELF_H
#define MW_BLOCKS_SHELF_H

#include "base/text.h"
#include "blocks/palette.h"
#include "maze/shape.h"

typedef struct {
    mw_palette palette;
    bool usable;      /* false if its file has never been right */
    mw_error problem; /* what is wrong with its file now, or empty */
} mw_shelved;

/* Starts as {0}. */
typedef struct {
    mw_shelved *items;
    int count, capacity;
} mw_shelf;

/* These two fail only with MW_ERR_NOMEM. A palette replaces one of the same name. */
mw_status mw_shelf_put(mw_shelf *shelf, const mw_shelved *item);
mw_status mw_shelf_put_shipped(mw_shelf *shelf);

/* NULL if there is none. Borrowed until the shelf changes. */
const mw_shelved *mw_shelf_find(const mw_shelf *shelf, const char *name);

/* The palette of that name, or else the palette of the known block of that name.
 *   MW_ERR_MISSING  neither; err is the nearest name and nothing else, or empty if none is close
 *   MW_ERR_INPUT    its file is broken, or the block would wreck a maze */
mw_status mw_shelf_choose(const mw_shelf *shelf, const char *name, mw_palette *out, mw_error *err);

void mw_shelf_offer_names(const mw_shelf *shelf, mw_nearest *nearest);

void mw_shelf_free(mw_shelf *shelf);

/* The shipped palette of each shape, in the order of mw_shapes. */
extern const char *const mw_usual_palettes[MW_SHAPE_COUNT];

#endif
