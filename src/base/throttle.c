#include "base/throttle.h"

#include "base/text.h"

enum { FREE_GUESSES = 2, FIRST_BAR_MS = 1000, MOST_DOUBLINGS = 5 };

/* When the table is full, the entry whose bar ends first makes room. */
static mw_suspect *record_of(mw_throttle *throttle, const char *name)
{
    mw_suspect *oldest = &throttle->suspects[0];
    for (int i = 0; i < MW_MAX_SUSPECTS; i++) {
        if (mw_same(throttle->suspects[i].name, name))
            return &throttle->suspects[i];
        if (throttle->suspects[i].barred_until < oldest->barred_until)
            oldest = &throttle->suspects[i];
    }
    *oldest = (mw_suspect){0};
    mw_copy(oldest->name, sizeof oldest->name, name);
    return oldest;
}

mw_millis mw_throttle_guess(mw_throttle *throttle, const char *name, mw_millis now)
{
    mw_suspect *suspect = record_of(throttle, name);
    if (now < suspect->barred_until)
        return suspect->barred_until - now;
    suspect->wrong_guesses = mw_min(suspect->wrong_guesses + 1, FREE_GUESSES + 1 + MOST_DOUBLINGS);
    int doublings = suspect->wrong_guesses - FREE_GUESSES - 1;
    suspect->barred_until = now + (doublings < 0 ? 0 : FIRST_BAR_MS << doublings);
    return 0;
}

void mw_throttle_forgive(mw_throttle *throttle, const char *name)
{
    *record_of(throttle, name) = (mw_suspect){0};
}
