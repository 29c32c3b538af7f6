/* names.h - what our structures and ticking areas are called. Worlds keep these, so they are fixed.
 */
#ifndef MW_CHAT_NAMES_H
#define MW_CHAT_NAMES_H

#include "blocks/command_text.h"
#include "store/builds.h"

typedef enum { MW_BEFORE, MW_AFTER } mw_snapshot;

mw_token mw_token_new(void);

/* A mark is a structure of one block whose name only one world has: it stands for the database
 * ("we have been here"), a world or a build. A build's ticking areas start with its mark's name. */
mw_command mw_mark_name(mw_token token);
mw_command mw_snapshot_name(const mw_build *build, mw_snapshot snapshot);

#endif
