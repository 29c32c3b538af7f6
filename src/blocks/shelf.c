#include "blocks/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "blocks/block_names.h"

const char *const mw_usual_palettes[MW_SHAPE_COUNT] = {"cobblestone", "castle", "desert", "gold"};

static int index_of(const mw_shelf *shelf, const char *name)
{
    char folded[MW_PALETTE_NAME_SIZE];
    mw_fold_name(folded, sizeof folded, name);
    int index = 0;
    while (index < shelf->count && !mw_same(shelf->items[index].palette.name, folded))
        index++;
    return index;
}

const mw_shelved *mw_shelf_find(const mw_shelf *shelf, const char *name)
{
    int index = index_of(shelf, name);
    return index < shelf->count ? &shelf->items[index] : NULL;
}

mw_status mw_shelf_put(mw_shelf *shelf, const mw_shelved *item)
{
    mw_shelved *items = mw_grow(shelf->items, shelf->count, &shelf->capacity, sizeof *items);
    if (!items)
        return MW_ERR_NOMEM;
    shelf->items = items;
    int index = index_of(shelf, item->palette.name);
    items[index] = *item;
    shelf->count = mw_max(shelf->count, index + 1);
    return MW_OK;
}

mw_status mw_shelf_put_shipped(mw_shelf *shelf)
{
    for (const mw_embedded *file = mw_embedded_palettes; file->name; file++) {
        char name[MW_PALETTE_NAME_SIZE];
        mw_format(name, sizeof name, "%.*s", (int)strcspn(file->name, "."), file->name);
        mw_shelved item = {.usable = true};
        mw_bytes text = {file->text, strlen(file->text)};
        if (mw_palette_parse(name, text, NULL, &item.palette, NULL) != MW_OK ||
            mw_shelf_put(shelf, &item) != MW_OK)
            return MW_ERR_NOMEM;
    }
    return MW_OK;
}

void mw_shelf_offer_names(const mw_shelf *shelf, mw_nearest *nearest)
{
    for (int i = 0; shelf->items && i < shelf->count; i++)
        mw_nearest_offer(nearest, shelf->items[i].palette.name);
}

static mw_status suggest(const mw_shelf *shelf, const char *name, mw_error *err)
{
    char folded[MW_PALETTE_NAME_SIZE];
    mw_fold_name(folded, sizeof folded, name);
    mw_nearest nearest = mw_nearest_to(folded);
    mw_shelf_offer_names(shelf, &nearest);
    if (!mw_nearest_is_close(&nearest))
        mw_offer_block_names(&nearest);
    return mw_fail(err, MW_ERR_MISSING, "%s", mw_nearest_is_close(&nearest) ? nearest.best : "");
}

mw_status mw_shelf_choose(const mw_shelf *shelf, const char *name, mw_palette *out, mw_error *err)
{
    const mw_shelved *item = mw_shelf_find(shelf, name);
    if (item && !item->usable)
        return mw_fail(err, MW_ERR_INPUT, "%s", item->problem.text);
    if (item) {
        *out = item->palette;
        return MW_OK;
    }
    mw_block block;
    if (mw_block_parse(name, &block, NULL) != MW_OK || !mw_block_is_known(block.name))
        return suggest(shelf, name, err);
    return mw_palette_of_block(name, NULL, out, err);
}

void mw_shelf_free(mw_shelf *shelf)
{
    free(shelf->items);
    *shelf = (mw_shelf){0};
}
