#include "blocks/command_text.h"

#include "base/text.h"
#include "blocks/site_plan.h"

mw_command mw_command_of(const char *format, ...)
{
    mw_command command;
    va_list args;
    va_start(args, format);
    mw_vformat(command.text, sizeof command.text, format, args);
    va_end(args);
    return command;
}

mw_command mw_tile_name(const char *snapshot, int zone, int tile)
{
    return mw_command_of("%s_%d_%d", snapshot, zone, tile);
}

mw_command mw_is_loaded_command(mw_box box)
{
    box.max.y = box.min.y;
    return mw_command_of("testforblocks " MW_BOX " " MW_POS, MW_BOX_OF(box), MW_POS_OF(box.min));
}

mw_command mw_has_structure_command(const char *name, mw_pos anywhere)
{
    return mw_command_of("structure load %s " MW_POS " 0_degrees none false false", name,
                         MW_POS_OF(anywhere));
}

mw_command mw_witness_command(const mw_step *step, const mw_step_context *context)
{
    mw_block block = mw_palette_block(&context->palette, (mw_role)step->what);
    return mw_command_of("testforblock " MW_POS " %s", MW_POS_OF(step->witness), block.name);
}

static mw_command fill(const mw_step *step, const mw_step_context *context, const char *mode)
{
    mw_block block = mw_palette_block(&context->palette, (mw_role)step->what);
    return mw_command_of("fill " MW_BOX " %s%s", MW_BOX_OF(step->writes),
                         mw_block_spell(&block).text, mode);
}

/* A masked comparison skips air, and nothing else on a site is also at the top of the world. */
static mw_command is_empty(mw_box box, mw_heights world)
{
    mw_pos sky = {box.min.x, world.top + 1 - mw_box_size(box).y, box.min.z};
    return mw_command_of("testforblocks " MW_BOX " " MW_POS " masked", MW_BOX_OF(box),
                         MW_POS_OF(sky));
}

static mw_command move_out(char selector, const char *filter, mw_box box, mw_pos to)
{
    mw_pos span = mw_pos_subtract(box.max, box.min);
    return mw_command_of("tp @%c[x=%d,y=%d,z=%d,dx=%d,dy=%d,dz=%d%s] %.1f %d %.1f", selector,
                         MW_POS_OF(box.min), MW_POS_OF(span), filter, to.x + 0.5, to.y, to.z + 0.5);
}

static mw_command put_prize(const mw_step *step)
{
    static const char *const prizes[] = {
        "diamond 2", "cookie 16",    "emerald 8", "golden_apple 1",
        "cake 1",    "gold_ingot 6", "compass 1", "experience_bottle 5"};
    return mw_command_of("replaceitem block " MW_POS " slot.container 13 %s",
                         MW_POS_OF(step->writes.min), prizes[step->what % MW_COUNT(prizes)]);
}

mw_command mw_step_command(const mw_step *step, const mw_step_context *context)
{
    switch (step->kind) {
    case MW_STEP_FILL:
        return fill(step, context, "");
    case MW_STEP_FILL_GAPS:
        return fill(step, context, " keep");
    case MW_STEP_CLONE:
        return mw_command_of("clone " MW_BOX " " MW_POS " masked", MW_BOX_OF(step->reads),
                             MW_POS_OF(step->writes.min));
    case MW_STEP_ERASE:
        return mw_command_of("fill " MW_BOX " air replace %s", MW_BOX_OF(step->writes),
                             mw_palette_block(&context->palette, (mw_role)step->what).name);
    case MW_STEP_LOOT:
        return put_prize(step);
    case MW_STEP_SEAL:
        return mw_command_of("fill " MW_BOX " %s replace %s", MW_BOX_OF(step->writes),
                             mw_seals[step->what].solid, mw_seals[step->what].loose);
    case MW_STEP_IS_EMPTY:
        return is_empty(step->reads, context->world);
    case MW_STEP_MOVE_PLAYERS:
        return move_out('a', "", step->reads, context->refuge);
    case MW_STEP_MOVE_ANIMALS:
        /* The refuge is where a player stands, so no creeper comes along. */
        return move_out('e', ",type=!player,type=!painting,family=!monster", step->reads,
                        context->refuge);
    case MW_STEP_SAVE:
        return mw_command_of("structure save %s " MW_BOX " false disk",
                             mw_tile_name(context->snapshot, step->zone, step->what).text,
                             MW_BOX_OF(step->reads));
    case MW_STEP_LOAD:
        return mw_command_of("structure load %s " MW_POS,
                             mw_tile_name(context->snapshot, step->zone, step->what).text,
                             MW_POS_OF(step->writes.min));
    case MW_STEP_IS_LOADED:
        break;
    }
    return mw_is_loaded_command(step->reads);
}
