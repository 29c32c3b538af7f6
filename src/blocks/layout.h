/* layout.h - where in the world each part of a maze goes. */
#ifndef MW_BLOCKS_LAYOUT_H
#define MW_BLOCKS_LAYOUT_H

#include "base/box.h"
#include "maze/maze.h"

enum {
    MW_WALL_HEIGHT = 2,
    MW_STOREY_HEIGHT = MW_WALL_HEIGHT + 2, /* with its floor and its roof */
};

typedef struct {
    mw_size grid;
    int copies;     /* of the same maze, side by side */
    mw_side facing; /* the side of the world towards which rows run */
    mw_pos origin;  /* the floor under the first corner post of the first copy */
} mw_layout;

/* A block of one copy: `across` the columns, `away` along the rows, `up` from the lowest floor. */
typedef struct {
    int across, up, away;
} mw_spot;

/* The side of the world that a player with this yRot looks at. */
mw_side mw_facing_of(double yaw);

/* One block towards a side of the world. */
mw_pos mw_towards(mw_side side, int distance);

/* A layout with its floor in the ground in front of `feet`. */
mw_layout mw_layout_before(mw_pos feet, mw_side facing, mw_size grid, int copies);

mw_pos mw_layout_pos(const mw_layout *layout, int copy, mw_spot spot);

/* The side of the world that a level side of the maze points to. */
mw_side mw_layout_side(const mw_layout *layout, mw_side side);

/* Where a player's feet are in that cell, or, with a side, in the gap on that side of it. */
mw_spot mw_cell_spot(const mw_maze *maze, int cell);
mw_spot mw_spot_beside(mw_spot spot, mw_side side);

/* The box around all the blocks of all the copies. */
mw_box mw_layout_box(const mw_layout *layout);

/* Where a player starts: in the door, or on the roof beside the hole. */
mw_spot mw_entrance_spot(const mw_maze *maze);

#endif
