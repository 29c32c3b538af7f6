/* remote.h - the connected games, as the page sees and steers them. */
#ifndef MW_CHAT_REMOTE_H
#define MW_CHAT_REMOTE_H

#include "chat/hub.h"

/* Borrowed until the session next does anything. */
typedef struct {
    int number;
    const char *host, *address;
    int players, waiting;
    bool paused;       /* the game owes an answer */
    const char *doing; /* or NULL if it is idle */
    int percent;       /* of that, or -1 */
    const char *last_reply;
    const struct mw_race *race; /* its latest, or NULL */
} mw_game_state;

mw_session *mw_session_after(const mw_session *session);
mw_game_state mw_session_state(const mw_session *session);

/* As if the host had typed it. A paused game gets it when it wakes. */
void mw_session_command(mw_session *session, const char *line);

#endif
