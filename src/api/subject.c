#include "api/subject.h"

#include <string.h>

static void clear(void *state)
{
    mw_subject *subject = state;
    mw_maze_free(subject->maze);
    mw_route_free(&subject->route);
    mw_trace_free(&subject->trace);
}

/* Only our own JSON, which is quick to read. /api/read turns any other file into that. */
static mw_status read_file(mw_exchange *x, const char *file, mw_limits limits)
{
    mw_subject *subject = mw_subject_of(x);
    const mw_shelf *shelf = &x->api->hub->config->shelf;
    mw_import import = {.most_cells = limits.cells, .format = &mw_json_format};
    mw_status status = mw_json_format.read(&import, (mw_bytes){file, strlen(file)}, &x->err);
    subject->maze = import.maze;
    import.maze = NULL;
    mw_import_free(&import);
    if (status != MW_OK)
        return status;
    subject->request =
        mw_request_for(subject->maze, mw_maze_file_name(mw_input_text(x, "name")).text, shelf);
    return mw_request_dress(&subject->request, mw_input_text(x, "words"), MW_FILE_LIMITS, shelf,
                            &x->err);
}

mw_status mw_read_palette_input(mw_exchange *x, const char *name, const cJSON *blocks,
                                mw_palette *out)
{
    if (!cJSON_IsObject(blocks) || cJSON_GetArraySize(blocks) > MW_CHOSEN_ROLES)
        return mw_refuse(x, 400, "A palette is an object with a block for each role.");
    char *text = cJSON_PrintUnformatted(blocks);
    mw_error cause;
    mw_status status =
        text ? mw_palette_parse(name, (mw_bytes){text, strlen(text)}, NULL, out, &cause)
             : mw_fail_memory(&cause);
    cJSON_free(text);
    return status == MW_OK
               ? MW_OK
               : mw_fail(&x->err, status, "%s",
                         cause.text +
                             (mw_starts_with(cause.text, "line 1: ") ? strlen("line 1: ") : 0));
}

mw_status mw_read_subject(mw_exchange *x, mw_limits limits)
{
    mw_hub *hub = x->api->hub;
    mw_subject *subject = mw_exchange_state(x, sizeof *subject, clear);
    if (!subject)
        return MW_ERR_NOMEM;
    mw_hub_reload(hub);
    const char *file = mw_input_text(x, "file");
    mw_status status =
        *file ? read_file(x, file, limits)
              : mw_request_parse_loosely(mw_input_text(x, "words"), limits, &hub->config->shelf,
                                         &subject->request, &x->err);
    if (status != MW_OK)
        return status;
    if (subject->request.compare)
        return mw_refuse(x, 400, "Name one generator. The Learn view compares several.");
    subject->level = mw_request_level(&subject->request);
    mw_request_choose_seed(&subject->request, mw_rng_next(&hub->chance));
    subject->usually_solved = hub->config->settings.solve;
    const cJSON *blocks = mw_json_member(x->input, "palette");
    return blocks ? mw_read_palette_input(x, "", blocks, &subject->palette)
                  : mw_config_palette(hub->config, &subject->request, &subject->palette, &x->err);
}

mw_status mw_make_subject(mw_exchange *x)
{
    mw_subject *subject = mw_subject_of(x);
    return subject->maze ? MW_OK
                         : mw_request_generate(&subject->request, 0, NULL, &subject->maze, &x->err);
}

void mw_put_maze(mw_buffer *out, const char *key, const mw_maze *maze)
{
    mw_put_object(out, key);
    mw_put_number(out, "rows", maze->size.rows);
    mw_put_number(out, "columns", maze->size.columns);
    mw_put_number(out, "layers", maze->size.layers);
    mw_put_bytes(out, "cells", maze->cells, (size_t)mw_maze_cell_count(maze));
    mw_put_number(out, "entry", maze->entry.cell);
    mw_put_list(out, "goals");
    for (int i = 0; i <= maze->other_goal_count; i++)
        mw_put_number(out, NULL, mw_maze_goal(maze, i));
    mw_put_end(out, "]");
    mw_put_numbers(out, "doors", (int[]){(int)maze->entry.door, (int)maze->exit.door}, 2);
    mw_put_end(out, "}");
}

void mw_put_route(mw_buffer *out, const char *key, const mw_route *route)
{
    mw_put_numbers(out, key, route->path, mw_route_cells(route));
}
