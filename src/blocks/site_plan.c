#include "blocks/site_plan.h"

/* Fluids and the plants that hold water come from any side; the rest only falls from above. */
enum { FLUID_SEALS = 7 };
#define POWDER(colour)                                                                             \
    {                                                                                              \
        colour "_concrete_powder", colour "_concrete"                                              \
    }
const mw_seal mw_seals[] = {
    {"water", "glass"},
    {"flowing_water", "glass"},
    {"lava", "glass"},
    {"flowing_lava", "glass"},
    {"kelp", "glass"},
    {"seagrass", "glass"},
    {"bubble_column", "glass"},
    {"sand", "sandstone"},
    {"red_sand", "red_sandstone"},
    {"gravel", "stone"},
    POWDER("white"),
    POWDER("light_gray"),
    POWDER("gray"),
    POWDER("black"),
    POWDER("brown"),
    POWDER("red"),
    POWDER("orange"),
    POWDER("yellow"),
    POWDER("lime"),
    POWDER("green"),
    POWDER("cyan"),
    POWDER("light_blue"),
    POWDER("blue"),
    POWDER("purple"),
    POWDER("magenta"),
    POWDER("pink"),
};

static int add_reading(mw_plan *plan, mw_step_kind kind, int what, int zone, mw_box box)
{
    mw_step step = mw_step_of(kind, what, zone);
    step.reads = box;
    return mw_plan_add(plan, step);
}

static void add_evacuation(mw_plan *plan, mw_box site, mw_heights world, int zone)
{
    mw_box room = mw_box_common(mw_site_room(site, world), mw_zone(site, zone));
    add_reading(plan, MW_STEP_MOVE_PLAYERS, 0, zone, room);
    add_reading(plan, MW_STEP_MOVE_ANIMALS, 0, zone, room);
}

mw_status mw_plan_save(mw_box site, mw_plan *out, mw_error *err)
{
    *out = (mw_plan){0};
    for (int zone = 0; zone < mw_zone_count(site); zone++)
        for (int tile = 0; tile < mw_tile_count(site, zone); tile++)
            add_reading(out, MW_STEP_SAVE, tile, zone, mw_tile(site, zone, tile));
    return mw_plan_order(out, err);
}

mw_status mw_plan_restore(mw_box site, mw_heights world, mw_plan *out, mw_error *err)
{
    *out = (mw_plan){0};
    for (int zone = 0; zone < mw_zone_count(site); zone++) {
        add_evacuation(out, site, world, zone);
        for (int tile = 0; tile < mw_tile_count(site, zone); tile++) {
            mw_step load = mw_step_of(MW_STEP_LOAD, tile, zone);
            load.writes = mw_tile(site, zone, tile);
            mw_plan_add(out, load);
        }
        /* A load into unloaded chunks reports success and happens later, if ever. */
        mw_box ground = mw_box_at_heights(mw_zone(site, zone), site.min.y, site.min.y);
        add_reading(out, MW_STEP_IS_LOADED, 0, zone, ground);
    }
    return mw_plan_order(out, err);
}

/* One zone above its floor, cut into columns that one fill can cover even when widened. */
typedef struct {
    mw_plan *plan;
    mw_box site, room, whole;
    int zone, longest, count;
    int first_test; /* of two for each column, or MW_NO_STEP */
} columns;

/* A column with the blocks from which something could run into it. Earlier zones are dry. */
static mw_box with_surroundings(const columns *c, int index, bool lid)
{
    mw_box box = mw_box_common(mw_box_widened(mw_piece(c->whole, c->longest, index), 1),
                               (mw_box){c->whole.min, c->site.max});
    return lid ? mw_box_at_heights(box, c->room.max.y + 1, c->site.max.y)
               : mw_box_at_heights(box, box.min.y, c->room.max.y);
}

static int test_of(const columns *c, int index, bool lid)
{
    return c->first_test == MW_NO_STEP ? MW_NO_STEP : c->first_test + 2 * index + lid;
}

static void add_seals(const columns *c, int index, bool lid)
{
    mw_step step = mw_step_of(MW_STEP_SEAL, 0, c->zone);
    step.writes = with_surroundings(c, index, lid);
    step.unless = test_of(c, index, lid);
    step.any_order = true;
    int count = lid ? MW_COUNT(mw_seals) : FLUID_SEALS;
    for (; step.what < count && !mw_box_is_empty(step.writes); step.what++)
        mw_plan_add(c->plan, step);
}

static void add_clearing(const columns *c, int index)
{
    mw_step step = mw_fill_step(
        MW_AIR, mw_box_common(mw_piece(c->whole, c->longest, index), c->room), c->zone);
    step.reads = with_surroundings(c, index, true);
    step.unless = test_of(c, index, false);
    mw_plan_add(c->plan, step);
}

void mw_plan_clearing(mw_plan *plan, mw_box site, mw_heights world, int zone)
{
    columns c = {plan, site,      mw_site_room(site, world), mw_zone(site, zone), zone, 4,
                 0,    MW_NO_STEP};
    c.whole.min.y++;
    int height = mw_box_size(c.whole).y;
    while ((c.longest + 3) * (c.longest + 3) * height <= MW_MAX_FILL)
        c.longest++;
    c.count = mw_piece_count(c.whole, c.longest);

    add_evacuation(plan, site, world, zone);
    /* Emptiness is tested against the sky, which must not be the site itself. */
    if (world.has_sky && site.max.y + height <= world.top) {
        c.first_test = plan->count;
        for (int i = 0; i < 2 * c.count; i++)
            add_reading(plan, MW_STEP_IS_EMPTY, 0, zone, with_surroundings(&c, i / 2, i % 2));
    }
    for (int i = 0; i < 2 * c.count; i++)
        add_seals(&c, i / 2, i % 2);
    for (int i = 0; i < c.count; i++)
        add_clearing(&c, i);
}
