#include "formats/text.h"

#include <stdlib.h>
#include <string.h>

#include "maze/shafts.h"

enum { ON_PATH = 1 << MW_NO_SIDE };

/* For each cell, whether the path is on it, and a bit for each side by which it leaves. */
static uint8_t *mark_path(const mw_maze *maze, const mw_route *route)
{
    uint8_t *marks = calloc((size_t)mw_maze_cell_count(maze), 1);
    for (int i = 0; marks && route && i <= route->length; i++) {
        marks[route->path[i]] |= ON_PATH;
        for (mw_side side = MW_NORTH; i > 0 && side <= MW_WEST; side++)
            if (mw_maze_is_open(maze, route->path[i], side) &&
                mw_maze_neighbour(maze, route->path[i], side) == route->path[i - 1]) {
                marks[route->path[i]] |= (uint8_t)(1 << side);
                marks[route->path[i - 1]] |= (uint8_t)(1 << mw_opposite(side));
            }
    }
    return marks;
}

static char sign_of_cell(const mw_maze *maze, const uint8_t *marks, int cell)
{
    if (maze->cells[cell] & MW_SOLID)
        return '#';
    if (mw_leads_up(maze, cell))
        return '^';
    if (mw_maze_is_open(maze, cell, MW_DOWN))
        return 'v';
    if (cell == maze->entry.cell && maze->entry.door == MW_NO_SIDE)
        return 'S';
    if (cell == maze->exit.cell && maze->exit.door == MW_NO_SIDE)
        return 'E';
    return marks[cell] ? '.' : ' ';
}

static char sign_of_side(const mw_maze *maze, const uint8_t *marks, int cell, mw_side side)
{
    if (mw_maze_has_wall(maze, cell, side))
        return '#';
    return marks[cell] >> side & 1 ? '.' : ' ';
}

/* Draws a row's line of cells, or with a side its line of walls there, over what the line holds. */
static void draw_row(char *line, const mw_maze *maze, const uint8_t *marks, mw_place start,
                     mw_side side)
{
    int cell = mw_maze_cell(maze, start);
    for (int column = 0; column < maze->size.columns; column++, cell++, line += 2) {
        if (maze->cells[cell] & MW_ABSENT)
            continue;
        bool walls = side != MW_NO_SIDE;
        line[0] = (char)(walls ? '#' : sign_of_side(maze, marks, cell, MW_WEST));
        line[1] =
            (char)(walls ? sign_of_side(maze, marks, cell, side) : sign_of_cell(maze, marks, cell));
        line[2] = (char)(walls ? '#' : sign_of_side(maze, marks, cell, MW_EAST));
    }
}

static void write_layer(FILE *out, const mw_maze *maze, const uint8_t *marks, int layer, char *line)
{
    for (int at = 0; at <= 2 * maze->size.rows; at++) {
        size_t length = 2 * (size_t)maze->size.columns + 1;
        memset(line, ' ', length);
        if (at % 2 == 0 && at > 0)
            draw_row(line, maze, marks, (mw_place){at / 2 - 1, 0, layer}, MW_SOUTH);
        if (at < 2 * maze->size.rows)
            draw_row(line, maze, marks, (mw_place){at / 2, 0, layer},
                     at % 2 ? MW_NO_SIDE : MW_NORTH);
        line[length++] = '\n';
        if (memchr(line, '#', length) || at % 2)
            fwrite(line, 1, length, out);
    }
}

mw_status mw_write_text(FILE *out, const mw_maze *maze, const mw_route *route, mw_error *err)
{
    uint8_t *marks = mark_path(maze, route);
    char *line = malloc(2 * (size_t)maze->size.columns + 2);
    bool ready = marks && line;
    for (int layer = 0; ready && layer < maze->size.layers; layer++) {
        fputs(layer ? "\n" : "", out);
        write_layer(out, maze, marks, layer, line);
    }
    free(marks);
    free(line);
    return ready ? MW_OK : mw_fail_memory(err);
}
