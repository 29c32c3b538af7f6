/* model.h - a maze in blocks, for the formats that Minecraft reads. */
#ifndef MW_FORMATS_MODEL_H
#define MW_FORMATS_MODEL_H

#include "blocks/command_text.h"
#include "blocks/planner.h"
#include "formats/format.h"

enum {
    MW_MAX_FUNCTION_COMMANDS = 10000,
    MW_LOADED_DISTANCE = 64, /* from a player, whatever the game's settings */
    MW_STRUCTURE_SIDE = 64,
    MW_STRUCTURE_HEIGHT = 384,
};

typedef struct {
    mw_layout layout;
    mw_blueprint *blueprint; /* the caller frees it, also after a failure */
    const mw_palette *palette;
    mw_pos feet;
} mw_model;

/* The feet of whoever runs a function. Its maze goes to their south. */
#define MW_RELATIVE_STAND ((mw_stand){0, 0, 0, MW_SOUTH})

/* Places the export's maze in front of a player.
 *   MW_ERR_INPUT, MW_ERR_RANGE, MW_ERR_NOMEM */
mw_status mw_model_make(const mw_export *export, mw_stand stand, mw_model *out, mw_error *err);

/* Adds a line for each command that clears the site and builds it, and counts them.
 *   MW_ERR_RANGE  absolute coordinates would leave the world
 *   MW_ERR_NOMEM */
mw_status mw_model_commands(const mw_model *model, bool relative, mw_buffer *out, int *count,
                            mw_error *err);

/* Whether all of it is surely loaded. */
bool mw_model_is_in_reach(const mw_model *model);

/* Adds the .mcstructure of a part that is small enough for one. */
void mw_model_structure(const mw_model *model, mw_box part, mw_buffer *out);

/* Adds the comment with which a function starts. */
void mw_function_heading(const mw_maze *maze, mw_buffer *out);

#endif
