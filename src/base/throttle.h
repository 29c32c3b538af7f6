/* throttle.h - slows down whoever keeps guessing wrong. */
#ifndef MW_BASE_THROTTLE_H
#define MW_BASE_THROTTLE_H

#include "base/common.h"

enum { MW_MAX_SUSPECTS = 128 };

typedef struct {
    char name[160];
    int wrong_guesses;
    mw_millis barred_until;
} mw_suspect;

/* Starts as {0}. */
typedef struct {
    mw_suspect suspects[MW_MAX_SUSPECTS];
} mw_throttle;

/* Counts a guess as wrong until it is forgiven, and returns 0. After three, each bars the next for
 * twice as long, from one second to 32; a barred one is not counted, and gets the time left. */
mw_millis mw_throttle_guess(mw_throttle *throttle, const char *name, mw_millis now);
void mw_throttle_forgive(mw_throttle *throttle, const char *name);

#endif
