/* block.h - a Minecraft block with its states, read from what people type. */
#ifndef MW_BLOCKS_BLOCK_H
#define MW_BLOCKS_BLOCK_H

#include "base/error.h"

typedef struct {
    char name[56];    /* Bedrock's, without "minecraft:" */
    char states[136]; /* such as "pillar_axis"="x"; may be empty */
} mw_block;

/* Reads "Stone Bricks", "minecraft:bricks" or "oak_log[axis=x]". The name need not be known.
 *   MW_ERR_INPUT  it cannot be a block */
mw_status mw_block_parse(const char *text, mw_block *out, mw_error *err);

/* Adds a state unless the block has it. `value` is bare: x, 3 or true. Fails like the above. */
mw_status mw_block_add_state(mw_block *block, const char *name, const char *value, mw_error *err);

/* The block as a command spells it. */
typedef struct {
    char text[sizeof(mw_block) + 4];
} mw_block_text;

mw_block_text mw_block_spell(const mw_block *block);

#endif
