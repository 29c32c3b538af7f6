/* error.h - one status for every failure, and a sentence that a child can read. */
#ifndef MW_BASE_ERROR_H
#define MW_BASE_ERROR_H

#include "base/common.h"

typedef enum {
    MW_OK,
    MW_ERR_NOMEM,
    MW_ERR_RANGE,    /* a number or a size is past its limit */
    MW_ERR_INPUT,    /* text that makes no sense */
    MW_ERR_MISSING,  /* no such file or thing */
    MW_ERR_SYSTEM,   /* the operating system or the database refused */
    MW_ERR_PROTOCOL, /* the other side of a connection made no sense */
} mw_status;

typedef struct {
    char text[768];
} mw_error;

/* Writes the sentence to err, if given. */
void mw_explain(mw_error *err, const char *format, ...) MW_PRINTF(2, 3);

/* Explains, and is `status`. A macro, so that analysers see which status comes back. */
#define mw_fail(err, status, ...) (mw_explain(err, __VA_ARGS__), (mw_status)(status))

#define MW_NO_MEMORY "The computer ran out of memory. Close other programs and try again."
#define mw_fail_memory(err) mw_fail(err, MW_ERR_NOMEM, MW_NO_MEMORY)

#endif
