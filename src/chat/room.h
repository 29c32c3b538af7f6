/* room.h - builds a room for the piston puzzle, and plays in it.
 *
 * Its record has the words "piston SEED", and its moves in place of moved walls. `solved` is set
 * while its blocks may not show the board. */
#ifndef MW_CHAT_ROOM_H
#define MW_CHAT_ROOM_H

#include "chat/job.h"
#include "puzzles/piston_room.h"

#define MW_ROOM_WORD "piston"

/* Below these are the moves. */
enum { MW_ROOM_HINT = MW_PISTONS, MW_ROOM_BACK, MW_ROOM_RESET, MW_ROOM_SOLVE };

bool mw_is_room(const mw_build *build);
bool mw_is_whole_room(const mw_build *build);
mw_request mw_room_request(void);
mw_layout mw_room_layout(const mw_build *build);
mw_board mw_room_start(const mw_build *build);

/* A stage, after a survey: builds the room of job->number, as a seed. */
void mw_build_room(mw_job *job);

/* Finishes the room in hand. */
void mw_finish_room(mw_job *job);

/* A stage, after a survey: does job->action in the room of job->number, or else the nearest. */
void mw_play_room(mw_job *job);

#endif
