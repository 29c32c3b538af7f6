#include "blocks/layout.h"

#include <math.h>

/* Even, so that the posts of all copies lie on one grid and their walls can be cloned. */
enum { GAP_BETWEEN_COPIES = 4, DISTANCE_TO_WALL = 3 };

mw_side mw_facing_of(double yaw)
{
    return mw_turn(MW_SOUTH, (int)floor(fmod(yaw, 360) / 90 + 0.5));
}

mw_pos mw_towards(mw_side side, int distance)
{
    return (mw_pos){distance * mw_columns_towards(side), 0, distance * mw_rows_towards(side)};
}

mw_side mw_layout_side(const mw_layout *layout, mw_side side)
{
    /* Turned, never mirrored, so that the solver's left is the player's left. */
    return mw_turn(side, (int)layout->facing - MW_SOUTH);
}

static int copies_in_a_row(const mw_layout *layout)
{
    int width = 2 * layout->grid.columns + GAP_BETWEEN_COPIES;
    int depth = 2 * layout->grid.rows + GAP_BETWEEN_COPIES;
    int count = 1;
    while (count < layout->copies && count * count * width < layout->copies * depth)
        count++;
    return count;
}

mw_pos mw_layout_pos(const mw_layout *layout, int copy, mw_spot spot)
{
    if (copy > 0) {
        int in_a_row = copies_in_a_row(layout);
        spot.across += copy % in_a_row * (2 * layout->grid.columns + GAP_BETWEEN_COPIES);
        spot.away += copy / in_a_row * (2 * layout->grid.rows + GAP_BETWEEN_COPIES);
    }
    mw_pos pos = mw_pos_add(mw_towards(mw_layout_side(layout, MW_EAST), spot.across),
                            mw_towards(layout->facing, spot.away));
    pos.y = spot.up;
    return mw_pos_add(layout->origin, pos);
}

mw_layout mw_layout_before(mw_pos feet, mw_side facing, mw_size grid, int copies)
{
    /* A flat maze has its door straight ahead, and a layered one its middle. */
    int ahead = grid.layers == 1 ? 1 : grid.columns;
    mw_layout layout = {grid, copies, facing, feet};
    layout.origin = mw_layout_pos(&layout, 0, (mw_spot){-ahead, -1, DISTANCE_TO_WALL});
    return layout;
}

mw_spot mw_cell_spot(const mw_maze *maze, int cell)
{
    mw_place place = mw_maze_place(maze, cell);
    int storey = maze->size.layers - 1 - place.layer;
    return (mw_spot){2 * place.column + 1, storey * MW_STOREY_HEIGHT + 1, 2 * place.row + 1};
}

mw_spot mw_spot_beside(mw_spot spot, mw_side side)
{
    return (mw_spot){spot.across + mw_columns_towards(side), spot.up,
                     spot.away + mw_rows_towards(side)};
}

mw_box mw_layout_box(const mw_layout *layout)
{
    mw_size grid = layout->grid;
    int top = grid.layers == 1 ? MW_WALL_HEIGHT : grid.layers * MW_STOREY_HEIGHT - 1;
    mw_spot far = {2 * grid.columns, top, 2 * grid.rows};
    mw_box box = MW_NO_BOX;
    for (int copy = 0; copy < layout->copies; copy++)
        box = mw_box_around(box, mw_box_between(layout->origin, mw_layout_pos(layout, copy, far)));
    return box;
}

mw_spot mw_entrance_spot(const mw_maze *maze)
{
    mw_spot spot = mw_cell_spot(maze, maze->entry.cell);
    if (maze->entry.door != MW_UP)
        return mw_spot_beside(spot, maze->entry.door);
    spot.up += MW_WALL_HEIGHT + 1;
    return mw_spot_beside(spot, MW_NORTH);
}
