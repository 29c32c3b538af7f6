#include "maze/seedrandom.h"

#include <math.h>
#include <string.h>

static void swap_at_indices(mw_seedrandom *stream)
{
    uint8_t held = stream->table[stream->i];
    stream->table[stream->i] = stream->table[stream->j];
    stream->table[stream->j] = held;
}

static uint8_t next_byte(mw_seedrandom *stream)
{
    stream->j = (uint8_t)(stream->j + stream->table[++stream->i]);
    swap_at_indices(stream);
    return stream->table[(uint8_t)(stream->table[stream->i] + stream->table[stream->j])];
}

mw_seedrandom mw_seedrandom_of(const char *text)
{
    mw_seedrandom stream = {0};
    for (int i = 0; i < MW_COUNT(stream.table); i++)
        stream.table[i] = (uint8_t)i;
    do {
        stream.j =
            (uint8_t)(stream.j + stream.table[stream.i] + (uint8_t)text[stream.i % strlen(text)]);
        swap_at_indices(&stream);
    } while (++stream.i);
    stream.j = 0;
    for (int dropped = 0; dropped < MW_COUNT(stream.table); dropped++)
        next_byte(&stream);
    return stream;
}

double mw_seedrandom_next(mw_seedrandom *stream)
{
    uint64_t digits = 0;
    int bits_after_point = 0;
    for (; digits < (uint64_t)1 << 52; bits_after_point += 8)
        digits = digits << 8 | next_byte(stream);
    for (; digits >= (uint64_t)1 << 53; bits_after_point--)
        digits >>= 1;
    return ldexp((double)digits, -bits_after_point);
}
