#include "blocks/blueprint.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    mw_blueprint *blueprint;
    const mw_maze *maze;
    const mw_layout *layout;
    int copy;
} drawing;

/* Gives a role to `height` blocks, from `up` above the spot. */
static void draw(const drawing *d, mw_spot spot, int up, int height, mw_role role)
{
    mw_pos pos = mw_layout_pos(d->layout, d->copy, spot);
    pos.y += up;
    for (int i = 0; i < height; i++, pos.y++)
        d->blueprint->roles[mw_box_index(d->blueprint->box, pos)] = (uint8_t)role;
}

/* Neighbours draw the blocks between them alike, so the order of cells does not matter. */
static void draw_cell(const drawing *d, int cell)
{
    mw_spot middle = mw_cell_spot(d->maze, cell);
    for (int away = -1; away <= 1; away++)
        for (int across = -1; across <= 1; across++) {
            mw_spot spot = {middle.across + across, middle.up, middle.away + away};
            draw(d, spot, -1, 1, MW_FLOOR);
            if (across && away)
                draw(d, spot, 0, MW_WALL_HEIGHT, MW_WALL);
            if (d->maze->size.layers > 1)
                draw(d, spot, MW_WALL_HEIGHT, 1, MW_ROOF);
        }
    for (mw_side side = MW_NORTH; side <= MW_WEST; side++)
        if (mw_maze_has_wall(d->maze, cell, side))
            draw(d, mw_spot_beside(middle, side), 0, MW_WALL_HEIGHT, MW_WALL);
}

static bool leads_up(const mw_maze *maze, int cell)
{
    return !mw_maze_has_wall(maze, cell, MW_UP);
}

static void draw_ladder(const drawing *d, int cell)
{
    mw_side side = MW_NORTH;
    while (side < MW_WEST && !mw_maze_has_wall(d->maze, cell, side))
        side++;
    /* Through the roof, and through the floor above if there is one. */
    int height = MW_WALL_HEIGHT + 1 + mw_maze_is_open(d->maze, cell, MW_UP);
    mw_spot spot = mw_cell_spot(d->maze, cell);
    draw(d, mw_spot_beside(spot, side), 0, height, MW_BACKING);
    draw(d, spot, 0, height, MW_LADDER + mw_layout_side(d->layout, side));
}

static void draw_markers(const drawing *d, const mw_route *route)
{
    for (int i = 0; i <= route->length; i++) {
        int cell = route->path[i];
        mw_spot spot = mw_cell_spot(d->maze, cell);
        if (!leads_up(d->maze, cell) && !mw_maze_is_open(d->maze, cell, MW_DOWN))
            draw(d, spot, 0, 1, MW_MARKER);
        mw_spot next = mw_cell_spot(d->maze, route->path[mw_min(i + 1, route->length)]);
        if (i < route->length && next.up == spot.up)
            draw(d,
                 (mw_spot){(spot.across + next.across) / 2, spot.up, (spot.away + next.away) / 2},
                 0, 1, MW_MARKER);
    }
}

static void draw_copy(const drawing *d, const mw_route *route)
{
    const mw_maze *maze = d->maze;
    for (int cell = 0; cell < mw_maze_cell_count(maze); cell++)
        if (!(maze->cells[cell] & MW_ABSENT))
            draw_cell(d, cell);
    for (int cell = 0; cell < mw_maze_cell_count(maze); cell++)
        if (leads_up(maze, cell))
            draw_ladder(d, cell);
    if (route)
        draw_markers(d, route);
    draw(d, mw_entrance_spot(maze), -1, 1, MW_ENTRANCE);
    draw(d, mw_spot_beside(mw_cell_spot(maze, maze->exit.cell), maze->exit.door), -1, 1, MW_EXIT);
}

mw_status mw_blueprint_new(const mw_maze *maze, const mw_route *route, const mw_layout *layout,
                           mw_blueprint **out, mw_error *err)
{
    mw_box box = mw_layout_box(layout);
    size_t volume = (size_t)mw_box_volume(box);
    mw_blueprint *blueprint = *out = malloc(sizeof *blueprint + volume);
    if (!blueprint)
        return mw_fail_memory(err);
    blueprint->box = box;
    blueprint->storeys = maze->size.layers;
    memset(blueprint->roles, MW_AIR, volume);
    for (int copy = 0; copy < layout->copies; copy++)
        draw_copy(&(drawing){blueprint, maze, layout, copy}, route);
    return MW_OK;
}

int mw_blueprint_count(const mw_blueprint *blueprint, mw_role role)
{
    int64_t volume = mw_box_volume(blueprint->box);
    int count = 0;
    for (int64_t i = 0; i < volume; i++)
        count += blueprint->roles[i] == role;
    return count;
}
