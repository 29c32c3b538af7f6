/* common.h - the small types and helpers that every folder uses. */
#ifndef MW_BASE_COMMON_H
#define MW_BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MW_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define MW_PREFETCH(address) __builtin_prefetch(address)
#if defined __MINGW32__ && !defined __clang__
#define MW_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define MW_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
#else
#define MW_PREFETCH(address) (void)(address)
#define MW_PRINTF(format_at, first_at)
#endif

/* Milliseconds on a clock that never goes back. */
typedef int64_t mw_millis;
#define MW_NEVER INT64_MAX

/* Borrowed bytes, not always followed by a zero. */
typedef struct {
    const char *data;
    size_t size;
} mw_bytes;

static inline int mw_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int mw_max(int a, int b)
{
    return a > b ? a : b;
}

static inline mw_millis mw_sooner(mw_millis a, mw_millis b)
{
    return a < b ? a : b;
}

#endif
