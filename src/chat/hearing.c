#include "chat/hearing.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "chat/commands.h"

enum { MOST_FROM_ONE_GUEST = 4, PEER_PATIENCE_MS = 1000 };

void mw_hear(mw_session *session, const char *sender, const char *text)
{
    bool from_host = mw_same(sender, session->host);
    session->habits.lines_from_others +=
        !from_host && session->habits.lines_from_others < INT32_MAX;
    if (!mw_line_is_for_us(session, text))
        return;
    int all = 0, theirs = 0;
    mw_heard **last = &session->heard;
    for (; *last; last = &(*last)->next, all++)
        theirs += mw_same((*last)->sender, sender);
    /* The host has room of their own, and so is heard however much the guests type. */
    if (from_host ? theirs >= MW_MAX_HEARD : all >= MW_MAX_HEARD || theirs >= MOST_FROM_ONE_GUEST)
        return;
    mw_heard *line = *last = calloc(1, sizeof *line);
    if (!line) {
        mw_tell(session, session->host, MW_NO_MEMORY);
        return;
    }
    line->at = session->now;
    mw_copy(line->sender, sizeof line->sender, sender);
    mw_copy(line->text, sizeof line->text, text);
}

/* Two connections from one world both hear every line, so both need fresh rosters to agree. */
static bool peers_are_known(mw_session *session, const mw_heard *line)
{
    bool known = true;
    for (mw_session *other = session->hub->sessions; other; other = other->next)
        if (!mw_same(other->host, session->host) && mw_roster_has(&session->roster, other->host))
            known &= mw_roster_is_fresh(other, line->at);
    return known || session->now >= line->at + PEER_PATIENCE_MS;
}

/* A player's own connection serves them, or else the oldest that allows them, or else the oldest.
 */
static bool serves(const mw_session *session, const mw_heard *line, const char *player)
{
    const mw_session *chosen = NULL;
    for (const mw_session *other = session->hub->sessions; other; other = other->next) {
        if (other != session && !mw_are_peers(session, other))
            continue;
        if (mw_same(other->host, player))
            return other == session;
        bool awake = other->roster_time >= line->at;
        if (awake && (!chosen || (mw_may_build(other, player) && !mw_may_build(chosen, player))))
            chosen = other;
    }
    return chosen == session;
}

/* False if the line must wait. */
static bool handle(mw_session *session, const mw_heard *line)
{
    bool from_host = session->host[0] && mw_same(line->sender, session->host);
    if (from_host && mw_line_needs_roster(line->text) && !mw_roster_is_fresh(session, line->at))
        return false;
    if (from_host) {
        mw_obey(session, session->host, line->text);
        return true;
    }
    if (!mw_roster_is_fresh(session, line->at) || !peers_are_known(session, line))
        return false;
    const char *player = mw_roster_resolve(&session->roster, line->sender);
    if (!player)
        player = line->sender;
    session->habits.decorated_senders |= !mw_same(player, line->sender);
    if (mw_name_is_usable(player) && serves(session, line, player))
        mw_obey(session, player, line->text);
    return true;
}

static bool is_senders_first(const mw_session *session, const mw_heard *line)
{
    const mw_heard *first = session->heard;
    while (!mw_same(first->sender, line->sender))
        first = first->next;
    return first == line;
}

void mw_hearing_advance(mw_session *session)
{
    for (mw_heard **place = &session->heard; session->greeted && *place;) {
        mw_heard *line = *place;
        if (is_senders_first(session, line) && handle(session, line)) {
            *place = line->next;
            free(line);
        } else {
            place = &line->next;
        }
    }
}

mw_millis mw_hearing_deadline(const mw_session *session)
{
    const mw_heard *line = session->heard;
    bool waits_for_peers = line && session->greeted && session->roster_time >= line->at;
    return waits_for_peers ? line->at + PEER_PATIENCE_MS : MW_NEVER;
}

void mw_hearing_free(mw_session *session)
{
    while (session->heard) {
        mw_heard *line = session->heard;
        session->heard = line->next;
        free(line);
    }
}
