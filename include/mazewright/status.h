/* status.h - how every call of libmazewright says that it failed. */
#ifndef MW_MAZEWRIGHT_STATUS_H
#define MW_MAZEWRIGHT_STATUS_H

#if defined __GNUC__ && !defined _WIN32
#define MW_API __attribute__((visibility("default")))
#else
#define MW_API
#endif

typedef enum {
    MW_OK,
    MW_ERR_NOMEM,
    MW_ERR_RANGE,    /* a number or a size is past its limit */
    MW_ERR_INPUT,    /* text that makes no sense */
    MW_ERR_MISSING,  /* no such file or thing */
    MW_ERR_SYSTEM,   /* the operating system or the database refused */
    MW_ERR_PROTOCOL, /* the other side of a connection made no sense */
} mw_status;

/* A sentence in UTF-8 with the cause, and what to do about it. */
typedef struct {
    char text[768];
} mw_error;

#endif
