/* gate.h - who may connect as a game. */
#ifndef MW_SERVER_GATE_H
#define MW_SERVER_GATE_H

#include "base/net.h"
#include "base/throttle.h"

enum { MW_MAX_GAMES = 100, MW_CODE_LENGTH = 6 };

/* Starts as {0}, which is right for a server on loopback. */
typedef struct {
    char code[MW_CODE_LENGTH + 1]; /* empty unless other devices may connect */
    mw_throttle guesses;
} mw_gate;

typedef struct {
    mw_address address;
    const char *path;
    bool has_origin;
    int games; /* connected already */
} mw_visitor;

typedef enum {
    MW_ADMIT_LOCAL,
    MW_ADMIT_REMOTE,
    MW_REFUSE_BROWSER,
    MW_REFUSE_FULL,
    MW_REFUSE_CODE,
    MW_REFUSE_BARRED, /* guessed wrong too often; even the right code must wait */
} mw_verdict;

/* Makes a new code, which other devices must then give. */
void mw_gate_open_to_lan(mw_gate *gate);

mw_verdict mw_gate_judge(mw_gate *gate, const mw_visitor *visitor, mw_millis now);

#endif
