/* command_text.h - the command line for each step of a plan. */
#ifndef MW_BLOCKS_COMMAND_TEXT_H
#define MW_BLOCKS_COMMAND_TEXT_H

#include "blocks/plan.h"
#include "blocks/site.h"

typedef struct {
    char text[400]; /* the longest line that the game is known to take */
} mw_command;

mw_command mw_command_of(const char *format, ...) MW_PRINTF(1, 2);

/* The coordinates at which somebody stands in the middle of a block. */
mw_command mw_middle_of(mw_pos feet);

/* What a plan's steps leave open. */
typedef struct {
    mw_palette palette;
    mw_heights world;
    mw_pos refuge;     /* where players and animals are moved to */
    char snapshot[48]; /* the start of the names of saved tiles */
    bool relative;     /* to whoever runs it; only for the steps that build */
} mw_step_context;

mw_command mw_step_command(const mw_step *step, const mw_step_context *context);

/* Succeeds if a fill's or clone's witness holds its block. */
mw_command mw_witness_command(const mw_step *step, const mw_step_context *context);

/* Succeeds only if every chunk under the box is loaded. */
mw_command mw_is_loaded_command(mw_box box);

/* Succeeds only if the world has the structure. Changes nothing. */
mw_command mw_has_structure_command(const char *name, mw_pos anywhere);

/* The name of the structure that holds a tile. */
mw_command mw_tile_name(const char *snapshot, int zone, int tile);

enum { MW_PRIZE_SLOT = 13 };
typedef struct {
    const char *item;
    int count;
} mw_prize;
mw_prize mw_prize_of(int chest);

#endif
