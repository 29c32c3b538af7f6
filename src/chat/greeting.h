/* greeting.h - what happens when a game has connected. */
#ifndef MW_CHAT_GREETING_H
#define MW_CHAT_GREETING_H

#include "chat/state.h"

/* Welcomes the host, clears up after earlier connections, and offers what was left unfinished. */
void mw_greet(mw_session *session);

#endif
