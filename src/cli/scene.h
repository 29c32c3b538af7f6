/* scene.h - one screen of a maze in the terminal. */
#ifndef MW_CLI_SCENE_H
#define MW_CLI_SCENE_H

#include "base/terminal.h"
#include "maze/maze.h"

typedef struct {
    const mw_maze *maze;
    int focus;                  /* the cell that stays in view */
    bool has_player;            /* who stands there */
    const uint8_t *trail, *way; /* as mw_mark_path gives them, or NULL */
    const uint8_t *states;      /* of a generator's cells, or NULL */
    int colours;                /* any number picks a set */
    const char *status, *help;  /* the top and the bottom line, in ASCII */
    int top, left;              /* the first line and character in view; drawing moves them */
} mw_scene;

void mw_scene_draw(mw_scene *scene);

#endif
