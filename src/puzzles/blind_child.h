/* blind_child.h - what the process that runs a script shares with its engine and its judge.
 *
 * It reads {script, ms, width, cells} and writes {verdict, moves, message, line, log}. A cell is
 * the letter that is its open sides after a, and a move is one of MW_MOVE_LETTERS. */
#ifndef MW_PUZZLES_BLIND_CHILD_H
#define MW_PUZZLES_BLIND_CHILD_H

#include "puzzles/blind.h"

#define MW_MOVE_LETTERS "urdl"

enum { MW_SCRIPT_STACK_BYTES = 24 << 20 };

typedef struct {
    const char *script;
    const mw_maze *maze;
    mw_millis deadline; /* in the processor's time */
    int cell;
    mw_buffer moves, log;
} mw_blind_run;

/* The doors, to the left of the first cell and the right of the last, count as open. */
static inline bool mw_blind_is_open(const mw_maze *maze, int cell, mw_side side)
{
    return mw_maze_is_open(maze, cell, side) || (cell == 0 && side == MW_WEST) ||
           (cell == maze->exit.cell && side == MW_EAST);
}

/* Returns what the player's call does. */
int mw_blind_move(mw_blind_run *run, mw_side side);
void mw_blind_log(mw_blind_run *run, const char *text);

/* Writes the answer and ends the process, so no script can catch it. */
_Noreturn void mw_blind_end(const mw_blind_run *run, mw_blind_verdict verdict, const char *message,
                            int line);

_Noreturn void mw_blind_execute(mw_blind_run *run);

#endif
