#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(mw_buffer *buffer, size_t more)
{
    size_t needed = buffer->size + more + 1;
    if (buffer->failed || needed <= buffer->capacity)
        return !buffer->failed;
    size_t capacity = needed + needed / 2 + 64;
    char *data = realloc(buffer->data, capacity);
    buffer->failed = !data;
    if (data) {
        buffer->data = data;
        buffer->capacity = capacity;
    }
    return data != NULL;
}

char *mw_buffer_extend(mw_buffer *buffer, size_t size)
{
    if (!reserve(buffer, size))
        return NULL;
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
    return buffer->data + buffer->size - size;
}

void mw_buffer_add(mw_buffer *buffer, const void *bytes, size_t size)
{
    char *room = mw_buffer_extend(buffer, size);
    if (room && size)
        memcpy(room, bytes, size);
}

void mw_buffer_vprint(mw_buffer *buffer, const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);
    int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (size < 0 || !reserve(buffer, (size_t)size))
        return;
    vsnprintf(buffer->data + buffer->size, (size_t)size + 1, format, args);
    buffer->size += (size_t)size;
}

void mw_buffer_print(mw_buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    mw_buffer_vprint(buffer, format, args);
    va_end(args);
}

const char *mw_buffer_text(const mw_buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

mw_bytes mw_buffer_bytes(const mw_buffer *buffer)
{
    return (mw_bytes){mw_buffer_text(buffer), buffer->size};
}

void mw_buffer_clear(mw_buffer *buffer)
{
    buffer->size = 0;
    buffer->failed = false;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void mw_buffer_free(mw_buffer *buffer)
{
    free(buffer->data);
    *buffer = (mw_buffer){0};
}

void *mw_grow(void *items, int count, int *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    int larger = count + count / 2 + 8;
    void *moved = realloc(items, (size_t)larger * item_size);
    if (moved)
        *capacity = larger;
    return moved;
}
