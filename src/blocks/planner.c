#include "blocks/planner.h"

#include <stdlib.h>

#include "blocks/copier.h"
#include "blocks/site_plan.h"

#define LADDERS (15U << MW_LADDER)
#define WALLS (MW_ROLE_BIT(MW_WALL) | MW_ROLE_BIT(MW_BACKING))
/* Placed after floors, walls and roofs, which may therefore run through them. */
#define DETAILS                                                                                    \
    (MW_ROLE_BIT(MW_ENTRANCE) | MW_ROLE_BIT(MW_EXIT) | MW_ROLE_BIT(MW_BACKING) | LADDERS)

/* About one game tick of commands. Fewer saves commands, and costs more time in waiting. */
enum { SETTLING_STEPS = 14 };

typedef struct {
    const mw_blueprint *blueprint;
    mw_plan *plan;
    mw_copier *copier; /* NULL without clones */
    uint8_t *needs;
    int zone;
    mw_box part; /* of the blueprint, in this zone */
    int settled; /* the copier knows of the walls of the steps before this one */
} planner;

static mw_slice slice_at(const planner *p, int y, mw_roles wanted, mw_roles allowed)
{
    return mw_slice_of(p->blueprint, mw_box_at_heights(p->part, y, y), wanted, allowed, p->needs);
}

static mw_step fill_of(const planner *p, mw_role role, mw_box box, mw_pos witness)
{
    mw_step step = mw_step_of(MW_STEP_FILL, (int)role, p->zone);
    step.writes = box;
    step.witness = witness;
    return step;
}

static void plan_slab(planner *p, int y, mw_role role)
{
    mw_slice slice = slice_at(p, y, MW_ROLE_BIT(role), DETAILS);
    for (mw_pos first; mw_slice_next(&slice, &first);) {
        mw_box box = mw_slice_best_box(&slice, first);
        mw_step step = fill_of(p, role, box, first);
        /* Plants must be cleared before the ground under them goes, or they drop as items. */
        if (y == p->part.min.y)
            step.reads = mw_box_moved(box, (mw_pos){0, 1, 0});
        mw_plan_add(p->plan, step);
        mw_slice_cover(&slice, box);
    }
}

static void plan_wall_runs(planner *p, int floor)
{
    mw_slice slice = slice_at(p, floor + 1, WALLS, 0);
    for (mw_pos first; mw_slice_next(&slice, &first);) {
        mw_box box = mw_slice_best_box(&slice, first);
        mw_slice_cover(&slice, box);
        box.max.y = floor + MW_WALL_HEIGHT;
        mw_step step = fill_of(p, MW_WALL, box, first);
        step.any_order = true;
        mw_plan_add(p->plan, step);
    }
}

/* A wall becomes a source only some steps after its own, so that the game has other work while a
 * clone waits for it. */
static void settle_walls(planner *p)
{
    for (; p->settled < p->plan->count - SETTLING_STEPS; p->settled++) {
        const mw_step *step = &p->plan->steps[p->settled];
        if (step->any_order && step->kind != MW_STEP_SEAL)
            mw_copier_built(p->copier, step->writes);
    }
}

static void plan_cloned_walls(planner *p, int floor)
{
    mw_slice slice = slice_at(p, floor + MW_WALL_HEIGHT, WALLS, 0);
    mw_step lower = mw_step_of(MW_STEP_CLONE, MW_WALL, p->zone);
    lower.reads = mw_slice_trim(&slice, slice.box);
    if (!mw_slice_next(&slice, &lower.witness))
        return;
    mw_copier_cleared(p->copier, slice.box);
    for (mw_pos first; mw_slice_next(&slice, &first);) {
        settle_walls(p);
        mw_step step = fill_of(p, MW_WALL, mw_slice_best_box(&slice, first), first);
        int worth = mw_copier_worth(p->copier, &slice, step.writes);
        if (mw_copier_find(p->copier, &slice, first, worth, &step.reads, &step.writes))
            step.kind = MW_STEP_CLONE;
        step.any_order = true;
        mw_plan_add(p->plan, step);
        mw_slice_cover(&slice, step.writes);
    }
    for (int down = 1; down < MW_WALL_HEIGHT; down++) {
        lower.writes = mw_box_moved(lower.reads, (mw_pos){0, -down, 0});
        lower.witness.y--;
        mw_plan_add(p->plan, lower);
    }
}

static void plan_detail(planner *p, mw_role role, mw_pos foot)
{
    mw_box column = {foot, foot};
    while (mw_blueprint_role(p->blueprint, mw_pos_add(column.max, (mw_pos){0, 1, 0})) == role)
        column.max.y++;
    mw_step step = fill_of(p, role, column, foot);
    if (role >= MW_LADDER)
        step.reads = mw_box_moved(column, mw_towards(role - MW_LADDER, 1));
    mw_plan_add(p->plan, step);
}

static void plan_details(planner *p, mw_roles roles)
{
    for (mw_pos pos = p->part.min; pos.y <= p->part.max.y; mw_box_step(p->part, &pos)) {
        mw_role role = p->blueprint->roles[mw_box_index(p->blueprint->box, pos)];
        if (MW_ROLE_BIT(role) & roles &&
            mw_blueprint_role(p->blueprint, mw_pos_add(pos, (mw_pos){0, -1, 0})) != role)
            plan_detail(p, role, pos);
    }
}

static bool holds_wall(const planner *p, mw_box box)
{
    for (mw_pos pos = box.min; pos.y <= box.max.y; mw_box_step(box, &pos))
        if (mw_blueprint_role(p->blueprint, pos) != MW_MARKER)
            return true;
    return false;
}

/* Where the path winds, one box over walls and all fills just the gaps between them. */
static void plan_markers(planner *p, int floor)
{
    mw_slice slice = slice_at(p, floor + 1, MW_ROLE_BIT(MW_MARKER), WALLS);
    for (mw_pos first; mw_slice_next(&slice, &first);) {
        mw_box box = mw_slice_best_box(&slice, first);
        mw_step step = fill_of(p, MW_MARKER, box, first);
        step.kind = holds_wall(p, box) ? MW_STEP_FILL_GAPS : MW_STEP_FILL;
        step.reads = mw_box_moved(box, (mw_pos){0, -1, 0});
        mw_plan_add(p->plan, step);
        mw_slice_cover(&slice, box);
    }
}

/* A zone ends with a line of walls, so a ladder's backing is in its own zone or an earlier one. */
static void plan_zone(planner *p)
{
    for (int floor = p->part.min.y; floor < p->part.max.y; floor += MW_STOREY_HEIGHT) {
        plan_slab(p, floor, MW_FLOOR);
        if (p->copier)
            plan_cloned_walls(p, floor);
        else
            plan_wall_runs(p, floor);
        if (p->blueprint->storeys > 1)
            plan_slab(p, floor + MW_WALL_HEIGHT + 1, MW_ROOF);
    }
    plan_details(p, DETAILS & ~LADDERS);
    plan_details(p, LADDERS);
    for (int floor = p->part.min.y; floor < p->part.max.y; floor += MW_STOREY_HEIGHT)
        plan_markers(p, floor);
}

mw_status mw_plan_build(const mw_blueprint *blueprint, const mw_plan_options *options, mw_plan *out,
                        mw_error *err)
{
    *out = (mw_plan){0};
    mw_pos size = mw_box_size(blueprint->box);
    planner p = {.blueprint = blueprint, .plan = out};
    p.needs = malloc((size_t)size.x * (size_t)size.z);
    p.copier = options->cloning == MW_NO_CLONES ? NULL : mw_copier_new(blueprint);
    out->failed = !p.needs || (!p.copier && options->cloning != MW_NO_CLONES);
    int zones = mw_zone_count(options->site);
    for (p.zone = options->first_zone; p.zone < zones && !out->failed; p.zone++) {
        if (options->cloning == MW_CLONE_IN_ZONE) {
            mw_copier_forget(p.copier);
            p.settled = out->count;
        }
        p.part = mw_box_common(blueprint->box, mw_zone(options->site, p.zone));
        mw_plan_clearing(out, options->site, options->world, p.zone);
        plan_zone(&p);
    }
    free(p.needs);
    mw_copier_free(p.copier);
    return mw_plan_order(out, err);
}
