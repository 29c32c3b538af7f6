/* terminal.h - the whole terminal, key by key. Nothing else in the program may print meanwhile. */
#ifndef MW_BASE_TERMINAL_H
#define MW_BASE_TERMINAL_H

#include <stdio.h>

#include "base/common.h"

/* A screen of its own, without a cursor or line wrapping; and back. */
#define MW_ENTER_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define MW_LEAVE_SCREEN "\033[0m\033[?7h\033[?25h\033[?1049l"

/* Any other key is its character. */
enum {
    MW_KEY_NONE = 256,
    MW_KEY_REDRAW, /* the terminal was resized, or has been in other hands */
    MW_KEY_NORTH,  /* the arrows, clockwise */
    MW_KEY_EAST,
    MW_KEY_SOUTH,
    MW_KEY_WEST,
    MW_KEY_PAGE_UP,
    MW_KEY_PAGE_DOWN,
    MW_KEY_BACKSPACE,
    MW_KEY_ESCAPE,
    MW_KEY_GONE, /* the terminal was closed */
};

typedef struct {
    int rows, columns;
} mw_screen;

bool mw_is_terminal(FILE *stream);

/* Switches to a screen of its own. However the program then ends or is suspended, short of being
 * killed, the terminal is put back. False if there is no terminal. */
bool mw_terminal_open(void);
void mw_terminal_close(void);

mw_screen mw_terminal_size(void);
void mw_terminal_write(mw_bytes text);

/* Waits up to `wait` for a key; MW_NEVER waits for ever. */
int mw_terminal_key(mw_millis wait);

#endif
