/* nbt.h - writes Bedrock's little-endian NBT. */
#ifndef MW_FORMATS_NBT_H
#define MW_FORMATS_NBT_H

#include <string.h>

#include "base/buffer.h"

typedef enum {
    MW_NBT_END,
    MW_NBT_BYTE,
    MW_NBT_SHORT,
    MW_NBT_INT,
    MW_NBT_STRING = 8,
    MW_NBT_LIST,
    MW_NBT_COMPOUND
} mw_nbt_type;

/* A byte, short or int without a name, as a list holds it. */
static inline void mw_nbt_item(mw_buffer *out, mw_nbt_type type, int value)
{
    uint32_t bits = (uint32_t)value;
    uint8_t bytes[] = {(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                       (uint8_t)(bits >> 24)};
    mw_buffer_add(out, bytes, (size_t)1 << (type - MW_NBT_BYTE));
}

static inline void mw_nbt_characters(mw_buffer *out, const char *text)
{
    mw_nbt_item(out, MW_NBT_SHORT, (int)strlen(text));
    mw_buffer_add(out, text, strlen(text));
}

/* The members of a compound follow, and then mw_nbt_end. */
static inline void mw_nbt_begin(mw_buffer *out, mw_nbt_type type, const char *name)
{
    mw_nbt_item(out, MW_NBT_BYTE, (int)type);
    mw_nbt_characters(out, name);
}

static inline void mw_nbt_end(mw_buffer *out, int compounds)
{
    while (compounds-- > 0)
        mw_nbt_item(out, MW_NBT_BYTE, MW_NBT_END);
}

static inline void mw_nbt_number(mw_buffer *out, mw_nbt_type type, const char *name, int value)
{
    mw_nbt_begin(out, type, name);
    mw_nbt_item(out, type, value);
}

static inline void mw_nbt_string(mw_buffer *out, const char *name, const char *text)
{
    mw_nbt_begin(out, MW_NBT_STRING, name);
    mw_nbt_characters(out, text);
}

/* Its items follow. `name` is NULL for a list in a list. */
static inline void mw_nbt_list(mw_buffer *out, const char *name, mw_nbt_type items, int count)
{
    if (name)
        mw_nbt_begin(out, MW_NBT_LIST, name);
    mw_nbt_item(out, MW_NBT_BYTE, (int)items);
    mw_nbt_item(out, MW_NBT_INT, count);
}

#endif
