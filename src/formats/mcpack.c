/* A behaviour pack with the maze as structures, and a function that builds it. */
#include <stdlib.h>

#include "base/json.h"
#include "base/text.h"
#include "formats/archive.h"
#include "formats/model.h"

enum { NAME_SIZE = 40 };

/* What is typed after /function. */
static void choose_name(const char *file_name, char *out)
{
    char folded[NAME_SIZE - 8];
    size_t length = 0;
    mw_fold_name(folded, sizeof folded, file_name ? file_name : "");
    for (const char *at = folded; *at; at++)
        if ((*at >= 'a' && *at <= 'z') || mw_is_digit(*at) || (*at == '_' && length > 0))
            folded[length++] = *at;
    folded[length] = '\0';
    mw_format(out, NAME_SIZE, "%s%s",
              !length                  ? "maze"
              : mw_is_digit(folded[0]) ? "maze_"
                                       : "",
              folded);
}

/* The game refuses a pack whose UUID it has seen, so different packs must differ in it. */
static mw_command uuid_from(mw_rng *rng)
{
    unsigned long long high = mw_rng_next(rng), low = mw_rng_next(rng);
    return mw_command_of("%08llx-%04llx-4%03llx-a%03llx-%012llx", high >> 32, high >> 16 & 0xFFFF,
                         high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
}

static void add_manifest(mw_archive *archive, const char *name, const char *words)
{
    mw_rng rng = {archive->hash};
    for (const char *at = name; *at; at++)
        rng.state = mw_rng_next(&rng) + (uint8_t)*at;
    mw_buffer text = {0};
    mw_buffer_print(&text,
                    "{\n  \"format_version\": 2,\n  \"header\": {\n    \"name\": \"Mazewright: "
                    "%s\",\n    \"description\": ",
                    name);
    mw_json_quote(
        &text, mw_command_of("Type /function %s to build it to your south. %s", name, words).text,
        true);
    mw_buffer_print(&text,
                    ",\n    \"uuid\": \"%s\",\n    \"version\": [1, 0, 0],\n    "
                    "\"min_engine_version\": [1, 21, 20]\n  },\n",
                    uuid_from(&rng).text);
    mw_buffer_print(
        &text,
        "  \"modules\": [{\"type\": \"data\", \"uuid\": \"%s\", \"version\": [1, 0, 0]}]\n}\n",
        uuid_from(&rng).text);
    mw_archive_add(archive, "manifest.json", &text);
}

/* Adds the command that loads each to `loads`. */
static void add_structures(mw_archive *archive, const mw_model *model, const char *name,
                           mw_buffer *loads)
{
    int count = mw_piece_count(model->blueprint->box, MW_STRUCTURE_SIDE);
    for (int i = 0; i < count; i++) {
        mw_box part = mw_piece(model->blueprint->box, MW_STRUCTURE_SIDE, i);
        mw_command part_name =
            count > 1 ? mw_command_of("%s_%d", name, i + 1) : mw_command_of("%s", name);
        mw_buffer content = {0};
        mw_model_structure(model, part, &content);
        mw_archive_add(archive, mw_command_of("structures/%s.mcstructure", part_name.text).text,
                       &content);
        mw_buffer_print(loads, "structure load %s ~%d ~%d ~%d\n", part_name.text,
                        MW_POS_OF(part.min));
    }
}

/* Fills also clear and seal the site, but only structures wait for far chunks to be loaded. */
static mw_status add_content(mw_archive *archive, const mw_export *export, const mw_model *model,
                             const char *name, mw_error *err)
{
    mw_buffer fills = {0}, loads = {0};
    int count = MW_MAX_FUNCTION_COMMANDS + 1;
    mw_function_heading(export->maze, &fills);
    mw_function_heading(export->maze, &loads);
    add_structures(archive, model, name, &loads);
    mw_status status =
        mw_model_is_in_reach(model) ? mw_model_commands(model, true, &fills, &count, err) : MW_OK;
    mw_archive_add(archive, mw_command_of("functions/%s.mcfunction", name).text,
                   count <= MW_MAX_FUNCTION_COMMANDS ? &fills : &loads);
    add_manifest(archive, name, export->maze->words);
    mw_buffer_free(&fills);
    mw_buffer_free(&loads);
    return status;
}

static mw_status write_pack(mw_export *export, mw_error *err)
{
    char name[NAME_SIZE];
    choose_name(export->name, name);
    mw_model model;
    mw_archive archive = mw_archive_open();
    mw_status status = mw_model_make(export, MW_RELATIVE_STAND, &model, err);
    if (status == MW_OK)
        status = add_content(&archive, export, &model, name, err);
    free(model.blueprint);
    if (!mw_archive_close(&archive, &export->bytes) && status == MW_OK)
        return mw_fail_memory(err);
    mw_buffer_print(&export->notes,
                    "Double-click the pack, activate it under the world's Behavior Packs, and "
                    "type: /function %s\n"
                    "It builds to your south, replaces what is there, and cannot be undone.\n",
                    name);
    return status;
}

const mw_file_format mw_mcpack_format = {"mcpack",
                                         ".mcpack",
                                         "application/zip",
                                         "a pack for Minecraft, which needs no /connect",
                                         MW_HOLDS_ALL | MW_SHOWS_PATH | MW_IS_BLOCKS | MW_IS_BINARY,
                                         0,
                                         NULL,
                                         NULL,
                                         write_pack};
