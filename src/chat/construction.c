#include "chat/construction.h"

#include <inttypes.h>
#include <string.h>

#include "base/os.h"
#include "blocks/block_names.h"
#include "chat/design.h"
#include "chat/ledger.h"
#include "chat/placement.h"
#include "chat/queue.h"

enum { RANDOM_SEEDS = 1000000 }; /* short enough to copy from a board */

bool mw_complete_request(mw_job *job, mw_error *err)
{
    const mw_config *config = job->session->hub->config;
    mw_request *request = &job->request;
    if (!request->has_seed)
        request->recipe.seed = (int64_t)(mw_random() % RANDOM_SEEDS);
    request->has_seed = true;
    job->palette = config->settings.palettes[request->recipe.shape - mw_shapes];
    mw_status status = request->palette[0]
                           ? mw_shelf_choose(&config->shelf, request->palette, &job->palette, err)
                           : MW_OK;
    if (status == MW_ERR_MISSING)
        mw_explain(err, "The palette %s is gone. \"maze palettes\" lists the others.",
                   request->palette);
    return status == MW_OK;
}

static void on_block(void *owner, int tag, mw_answer answer)
{
    mw_job *job = owner;
    if (answer.code == MW_CODE_SYNTAX)
        job->unknown_block = &job->palette.blocks[tag];
}

void mw_try_blocks(mw_job *job)
{
    for (int role = 0; role < MW_CHOSEN_ROLES; role++)
        mw_job_ask(job, on_block, role,
                   mw_command_of("testforblock " MW_POS " %s", MW_POS_OF(job->session->anchor),
                                 mw_block_spell(&job->palette.blocks[role]).text));
}

static bool game_knows_blocks(mw_job *job)
{
    const mw_block *block = job->unknown_block;
    if (!block)
        return true;
    mw_nearest nearest = mw_nearest_to(block->name);
    mw_offer_block_names(&nearest);
    mw_request plain = job->request;
    mw_copy(plain.palette, sizeof plain.palette, "stone");
    mw_job_say(job, "This game does not know the block %s.", mw_block_spell(block).text);
    if (nearest.slips > 0)
        mw_job_say(job, " Did you mean %s?", nearest.best);
    mw_job_say(job, " Try: %s", mw_request_spell(&plain).text);
    mw_job_end(job);
    return false;
}

static void seat_class(mw_job *job)
{
    const mw_roster *roster = &job->session->roster;
    mw_layout layout = mw_layout_of(job->build, &job->request);
    for (int i = 0; i < mw_min(roster->count, layout.copies); i++)
        mw_send_to_entrance(job, &layout, i, roster->names[i]);
}

static void report(mw_job *job)
{
    const mw_build *build = job->build;
    int tenths = (int)((job->session->now - job->began + 50) / 100);
    mw_job_say(job, "Built %s", build->words);
    if (job->for_class)
        mw_job_say(job, " for %d player%s", build->copies, mw_plural(build->copies));
    mw_job_say(job, " in %d.%d seconds: %d blocks, with the entrance at " MW_POS ".", tenths / 10,
               tenths % 10, job->figures.blocks, MW_POS_OF(build->entrance));
    if (build->solved)
        mw_job_say(job,
                   "\nThe left-hand solver took %d steps. Without dead ends its path is %d long, "
                   "marked by %d %s.",
                   job->figures.solver_steps, job->figures.path_length,
                   job->figures.markers / build->copies,
                   strstr(job->palette.blocks[MW_MARKER].name, "torch") ? "torches" : "markers");
    mw_job_say(job, "%s", mw_buffer_text(&job->remark));
    if (job->for_class)
        seat_class(job);
    job->then = mw_job_end;
}

static void design(mw_job *job);

static int first_zone_to_build(const mw_job *job)
{
    return job->from_scratch ? 0 : job->build->zones_built;
}

static void load_and_design(mw_job *job)
{
    mw_works_load(job, first_zone_to_build(job), design);
}

static void on_designed(mw_job *job, mw_design *done)
{
    mw_build *build = job->build;
    mw_buffer palette = {0};
    mw_palette_write(&job->palette, &palette);
    mw_build fresh = *build;
    mw_copy(fresh.palette, sizeof fresh.palette, mw_buffer_text(&palette));
    mw_copy(fresh.words, sizeof fresh.words, mw_request_spell(&job->request).text);
    fresh.state = MW_BUILD_STANDING;
    fresh.solved = done->solve;
    fresh.entrance = done->entrance;
    fresh.zones_built = done->options.first_zone;
    if (palette.failed)
        mw_job_fail(job, MW_NO_MEMORY);
    mw_buffer_free(&palette);
    if (job->ending || !mw_job_store(job, &fresh)) {
        mw_plan_free(&done->plan);
        return;
    }
    *build = fresh;
    job->from_scratch = false;
    job->figures = done->figures;
    job->works.context.palette = job->palette;
    mw_works_run(job, done->plan, (mw_errand){"Building", true, report, load_and_design});
}

static void design(mw_job *job)
{
    const mw_build *build = job->build;
    int first_zone = first_zone_to_build(job);
    mw_cloning cloning =
        mw_loader_has_all(job->works.loader, first_zone) ? MW_CLONE_ANYWHERE : MW_CLONE_IN_ZONE;
    mw_design wanted = {
        .on_done = on_designed,
        .recipe = job->request.recipe,
        .solve = job->solve,
        .layout = mw_layout_of(build, &job->request),
        .options = {build->site, mw_world_heights(build->dimension),
                    job->session->no_clones ? MW_NO_CLONES : cloning, first_zone},
    };
    mw_design_start(job, &wanted);
}

static bool should_solve(const mw_job *job)
{
    mw_solving solving = job->request.solving;
    return solving == MW_SOLVE_AS_CONFIGURED ? job->session->hub->config->settings.solve
                                             : solving == MW_SOLVE_ON;
}

void mw_build_anew(mw_job *job)
{
    int copies = job->for_class ? mw_max(job->session->roster.count, 1) : 1;
    int64_t cells = copies * mw_request_cells(&job->request);
    int most = mw_limits_for(job->session, job->by_host).cells;
    job->solve = should_solve(job);
    if (cells > most)
        mw_job_fail(job,
                    "%d copies of that are %" PRId64
                    " cells, and the most is %d. Ask for a smaller maze.",
                    copies, cells, most);
    else if (game_knows_blocks(job))
        mw_claim_site(job, mw_request_spell(&job->request).text, copies, design);
}

void mw_build_in_place(mw_job *job)
{
    job->solve = should_solve(job);
    job->from_scratch = true;
    job->build->built_turn = mw_next_turn(&job->view);
    if (game_knows_blocks(job))
        mw_find_refuge(job, load_and_design);
}

void mw_build_onwards(mw_job *job)
{
    job->solve = job->build->solved;
    if (game_knows_blocks(job))
        mw_find_refuge(job, load_and_design);
}

static void start(mw_job *job)
{
    mw_try_blocks(job);
    mw_survey(job, mw_build_anew);
}

void mw_order_maze(const mw_order *order, const mw_shape *shape, int first, bool for_class)
{
    mw_session *session = order->session;
    mw_refresh_config(order);
    mw_job *job = mw_job_new(order, start);
    if (!job)
        return;
    job->for_class = for_class;
    mw_error err;
    if (mw_request_read(shape, &order->line, first, mw_limits_for(session, order->by_host),
                        &session->hub->config->shelf, &job->request, &err) == MW_OK &&
        mw_complete_request(job, &err)) {
        mw_queue_add(job);
        return;
    }
    /* The line that would work must be a line for the class too. */
    const char *offer = for_class ? strstr(err.text, "Try: ") : NULL;
    if (offer) {
        const char *words = offer + strlen("Try: ");
        mw_explain(&err, "%.*smaze class %s", (int)(words - err.text), err.text,
                   words + (mw_starts_with(words, "maze ") ? strlen("maze ") : 0));
    }
    mw_tell(session, order->player, "%s", err.text);
    mw_job_free(job);
}
