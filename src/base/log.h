/* log.h - where events go. Only the program's main decides that it is a terminal. */
#ifndef MW_BASE_LOG_H
#define MW_BASE_LOG_H

#include "base/common.h"

typedef enum { MW_NEWS, MW_WARNING } mw_tone;

typedef struct {
    void (*write)(void *context, mw_tone tone, const char *line); /* may be NULL */
    void *context;
} mw_log;

/* Writes one line, without the control characters that a player's text could smuggle in. */
void mw_log_line(const mw_log *log, mw_tone tone, const char *format, ...) MW_PRINTF(3, 4);

#endif
