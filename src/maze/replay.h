/* replay.h - a maze as it is part of the way through a generator's trace. */
#ifndef MW_MAZE_REPLAY_H
#define MW_MAZE_REPLAY_H

#include "maze/trace.h"

typedef struct {
    mw_maze *maze;
    uint8_t *states; /* for each cell, an mw_event_kind below MW_CURRENT */
    int current;     /* or -1 */
    int played;      /* events */
} mw_replay;

/* The finished maze with every wall standing or, with `from_open`, none. False if memory ran out.
 * The caller frees the replay in any case. */
bool mw_replay_start(mw_replay *replay, const mw_maze *finished, bool from_open);

/* Plays on until that many events have been played. */
void mw_replay_until(mw_replay *replay, const mw_trace *trace, int events);

void mw_replay_free(mw_replay *replay);

#endif
