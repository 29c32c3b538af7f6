#include <inttypes.h>

#include "base/os.h"
#include "cli/cli.h"
#include "formats/text.h"
#include "maze/measure.h"

static const mw_limits limits = {12500000, 5000, 25000000};

static mw_status read_request(const mw_arguments *arguments, mw_request *request, mw_error *err)
{
    mw_buffer text = {0};
    for (int i = 0; i < arguments->word_count; i++)
        mw_buffer_print(&text, "%s ", arguments->words[i]);
    mw_line line;
    mw_line_split(mw_buffer_text(&text), &line);
    mw_buffer_free(&text);
    /* A line from chat may name one of the user's palettes, which changes nothing here. */
    mw_config config;
    const mw_shape *shape = mw_shape_named(mw_line_word(&line, 0));
    mw_status status = mw_config_open(&config, arguments->flags[MW_FLAG_DATA], NULL, err);
    if (status == MW_OK)
        status = mw_request_read(shape ? shape : &mw_shapes[0], &line, shape != NULL, limits,
                                 &config.shelf, request, err);
    mw_config_close(&config);
    return status;
}

static void print_stats(const mw_request *request, const mw_maze *maze, mw_stats stats,
                        const mw_route *route, bool json)
{
    const struct {
        const char *name;
        int64_t value;
    } figures[] = {
        {"rows", maze->size.rows},
        {"columns", maze->size.columns},
        {"layers", maze->size.layers},
        {"cells", stats.cells},
        {"dead_ends", stats.dead_ends},
        {"junctions", stats.junctions},
        {"longest_corridor", stats.longest_corridor},
        {"path_length", stats.path_length},
        {"solver_steps", route ? route->steps : 0},
    };
    mw_buffer words = {0};
    mw_json_quote(&words, mw_request_spell(request).text, true);
    printf(json ? "{\"words\": %s" : "words: %s\n",
           json ? mw_buffer_text(&words) : mw_request_spell(request).text);
    for (int i = 0; i < MW_COUNT(figures) - !route; i++)
        printf(json ? ", \"%s\": %" PRId64 : "%s: %" PRId64 "\n", figures[i].name,
               figures[i].value);
    printf("%s", json ? "}\n" : "");
    mw_buffer_free(&words);
}

static mw_status print_maze(const mw_arguments *arguments, const mw_request *request,
                            const mw_maze *maze, mw_error *err)
{
    mw_route route = {0};
    mw_stats stats;
    bool solve = request->solving == MW_SOLVE_ON, json = arguments->flags[MW_FLAG_JSON];
    const mw_solver *solver = request->solver ? request->solver : mw_solvers[0];
    mw_status status = solve ? mw_solve(solver, maze, NULL, &route, err) : MW_OK;
    if (status == MW_OK && route.outcome != MW_SOLVED)
        mw_complain(0, "the %s solver did not reach the exit, so the path is the shortest one.",
                    solver->lesson.name);
    if (status == MW_OK && !json && !arguments->flags[MW_FLAG_STATS]) {
        /* Apart from the maze, so that a file of it is clean. */
        fflush(stdout);
        fprintf(stderr, "%s\n", mw_request_spell(request).text);
        status = mw_write_text(stdout, maze, solve ? &route : NULL, err);
    } else if (status == MW_OK && (status = mw_measure(maze, &stats, err)) == MW_OK) {
        print_stats(request, maze, stats, solve ? &route : NULL, json);
    }
    mw_route_free(&route);
    return status;
}

/* A comparison gives each generator's maze in turn. */
static mw_status print_all(const mw_arguments *arguments, const mw_request *request, mw_error *err)
{
    mw_status status = MW_OK;
    for (int i = 0; i < mw_max(request->generator_count, 1) && status == MW_OK; i++) {
        mw_request one = *request;
        if (request->compare) {
            one.generators[0] = one.recipe.generator = request->generators[i];
            one.recipe.has_bias &= (one.recipe.generator->traits & MW_TAKES_BIAS) != 0;
            one.generator_count = 1;
            one.compare = false;
        }
        mw_maze *maze;
        status = mw_generate(&one.recipe, NULL, &maze, err);
        if (status == MW_OK)
            status = print_maze(arguments, &one, maze, err);
        mw_maze_free(maze);
    }
    return status;
}

static int run(const mw_arguments *arguments)
{
    mw_request request;
    mw_error err;
    if (arguments->flags[MW_FLAG_JSON] && !arguments->flags[MW_FLAG_STATS])
        return mw_complain(MW_EXIT_USAGE, "--json goes with --stats.");
    if (read_request(arguments, &request, &err) != MW_OK)
        return mw_complain(MW_EXIT_USAGE, "%s", err.text);
    mw_request_choose_seed(&request, mw_random());
    if (print_all(arguments, &request, &err) != MW_OK)
        return mw_complain(MW_EXIT_FAILED, "%s", err.text);
    if (fflush(stdout) != 0 || ferror(stdout))
        return mw_complain(MW_EXIT_FAILED,
                           "the maze could not be written whole. Is the disk full?");
    return MW_EXIT_OK;
}

const mw_subcommand mw_generate_command = {
    "generate", "WORDS...", "Prints the maze of a chat line as text, or its figures.",
    1U << MW_FLAG_DATA | 1U << MW_FLAG_STATS | 1U << MW_FLAG_JSON, run};
