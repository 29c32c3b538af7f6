#include <stdlib.h>

#include "formats/model.h"

void mw_function_heading(const mw_maze *maze, mw_buffer *out)
{
    mw_buffer_print(
        out,
        "# Made by Mazewright%s%s\n"
        "# Builds to the south of whoever runs it, replaces what is there, and cannot be undone.\n",
        maze->words[0] ? ": " : ".", maze->words);
}

static mw_status write_function(mw_export *export, mw_error *err)
{
    mw_model model;
    int count = 0;
    mw_function_heading(export->maze, &export->bytes);
    mw_status status = mw_model_make(export, MW_RELATIVE_STAND, &model, err);
    if (status == MW_OK)
        status = mw_model_commands(&model, true, &export->bytes, &count, err);
    free(model.blueprint);
    if (count > MW_MAX_FUNCTION_COMMANDS)
        return mw_fail(err, MW_ERR_RANGE,
                       "That maze takes %d commands, and a function runs only %d. Use mcpack.",
                       count, MW_MAX_FUNCTION_COMMANDS);
    if (status != MW_OK)
        return status;
    mw_buffer_print(
        &export->notes,
        "The function builds to your south, replaces what is there, and cannot be undone.\n");
    if (!mw_model_is_in_reach(&model))
        mw_buffer_print(
            &export->notes,
            "The maze reaches more than %d blocks from you, where the game may build nothing. "
            "Raise the simulation distance, or use mcpack.\n",
            MW_LOADED_DISTANCE);
    return MW_OK;
}

const mw_file_format mw_mcfunction_format = {"mcfunction",
                                             ".mcfunction",
                                             "text/plain",
                                             "Minecraft commands",
                                             MW_HOLDS_ALL | MW_SHOWS_PATH | MW_IS_BLOCKS,
                                             0,
                                             NULL,
                                             NULL,
                                             write_function};
