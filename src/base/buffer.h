/* buffer.h - text and arrays that grow. */
#ifndef MW_BASE_BUFFER_H
#define MW_BASE_BUFFER_H

#include <stdarg.h>

#include "base/common.h"

/* Starts as {0}. After an allocation fails, `failed` stays set and additions do nothing, so a
 * caller checks once, at the end. */
typedef struct {
    char *data;
    size_t size, capacity;
    bool failed;
} mw_buffer;

void mw_buffer_add(mw_buffer *buffer, const void *bytes, size_t size);
/* Makes the buffer longer, and returns the new part for the caller to fill. NULL if it failed. */
char *mw_buffer_extend(mw_buffer *buffer, size_t size);

void mw_buffer_print(mw_buffer *buffer, const char *format, ...) MW_PRINTF(2, 3);
void mw_buffer_vprint(mw_buffer *buffer, const char *format, va_list args) MW_PRINTF(2, 0);

/* Zero-terminated and never NULL; borrowed until the buffer next changes. */
const char *mw_buffer_text(const mw_buffer *buffer);
mw_bytes mw_buffer_bytes(const mw_buffer *buffer);

/* Empties the buffer and keeps its memory. */
void mw_buffer_clear(mw_buffer *buffer);
void mw_buffer_free(mw_buffer *buffer);

/* Returns `items`, moved if need be, with room for one more than `count`.
 * On NULL, memory ran out and `items` is as it was. */
void *mw_grow(void *items, int count, int *capacity, size_t item_size);

#endif
