#include "server/gate.h"

#include <string.h>

#include "base/os.h"
#include "base/text.h"

enum { FREE_GUESSES = 2, FIRST_BAR_MS = 1000, MOST_DOUBLINGS = 5 };

void mw_gate_open_to_lan(mw_gate *gate)
{
    /* Nothing that looks like something else on a board, and no vowels to spell words with. */
    static const char letters[] = "bcdfghjkmnpqrstvwxz23456789";
    for (int i = 0; i < MW_CODE_LENGTH; i++)
        gate->code[i] = letters[mw_random() % strlen(letters)];
}

/* When the table is full, the entry whose bar ends first makes room. */
static mw_suspect *record_of(mw_gate *gate, mw_address address)
{
    mw_suspect *oldest = &gate->suspects[0];
    for (int i = 0; i < MW_MAX_SUSPECTS; i++) {
        if (mw_same(gate->suspects[i].address.text, address.text))
            return &gate->suspects[i];
        if (gate->suspects[i].barred_until < oldest->barred_until)
            oldest = &gate->suspects[i];
    }
    *oldest = (mw_suspect){.address = address};
    return oldest;
}

static mw_verdict judge_code(mw_gate *gate, mw_address address, const char *code, mw_millis now)
{
    mw_suspect *suspect = record_of(gate, address);
    if (now < suspect->barred_until)
        return MW_REFUSE_BARRED;
    if (mw_same_any_case(code, gate->code)) {
        *suspect = (mw_suspect){0};
        return MW_ADMIT_REMOTE;
    }
    suspect->wrong_guesses = mw_min(suspect->wrong_guesses + 1, FREE_GUESSES + 1 + MOST_DOUBLINGS);
    int doublings = suspect->wrong_guesses - FREE_GUESSES - 1;
    suspect->barred_until = now + (doublings < 0 ? 0 : FIRST_BAR_MS << doublings);
    return MW_REFUSE_CODE;
}

mw_verdict mw_gate_judge(mw_gate *gate, const mw_visitor *visitor, mw_millis now)
{
    /* Any web page can open a WebSocket to localhost, but a browser always says which page. */
    if (visitor->has_origin)
        return MW_REFUSE_BROWSER;
    if (visitor->games >= MW_MAX_GAMES)
        return MW_REFUSE_FULL;
    char code[32];
    const char *start = visitor->path + strspn(visitor->path, "/");
    mw_format(code, sizeof code, "%.*s", (int)strcspn(start, "/ "), start);
    bool this_machine =
        mw_same(visitor->address.text, "127.0.0.1") || mw_same(visitor->address.text, "::1");
    if (!gate->code[0] || (this_machine && !code[0]))
        return MW_ADMIT_LOCAL;
    return judge_code(gate, visitor->address, code, now);
}
