/* subject.h - the maze that a request is about: from `words`, or from a `file` that they dress. */
#ifndef MW_API_SUBJECT_H
#define MW_API_SUBJECT_H

#include "api/exchange.h"
#include "config/mazes.h"
#include "formats/format.h"

#define MW_PAGE_LIMITS ((mw_limits){500, 90, 250000})

typedef struct {
    mw_request request;
    mw_palette palette;
    bool usually_solved;
    int level;     /* as mw_request_level gave it before the seed was chosen */
    mw_maze *maze; /* from a file; otherwise NULL until it is made */
    mw_route route;
    mw_trace trace;
} mw_subject;

/* Becomes the state of the exchange. The request has a seed. */
mw_status mw_read_subject(mw_exchange *x, mw_limits limits);

/* Makes the maze, unless it is there. For a worker. */
mw_status mw_make_subject(mw_exchange *x);

static inline mw_subject *mw_subject_of(const mw_exchange *x)
{
    return x->state;
}

/* Reads an object with a block for each role. */
mw_status mw_read_palette_input(mw_exchange *x, const char *name, const cJSON *blocks,
                                mw_palette *out);

void mw_put_maze(mw_buffer *out, const char *key, const mw_maze *maze);

/* The cells of a way, or none. */
void mw_put_route(mw_buffer *out, const char *key, const mw_route *route);

#endif
