/* grid.h - places and directions in a maze. */
#ifndef MW_MAZEWRIGHT_GRID_H
#define MW_MAZEWRIGHT_GRID_H

/* The level sides go clockwise. Row 0 is north, and layer 0 is the top. */
typedef enum { MW_NORTH, MW_EAST, MW_SOUTH, MW_WEST, MW_UP, MW_DOWN, MW_NO_SIDE } mw_side;

typedef struct {
    int rows, columns, layers;
} mw_size;

typedef struct {
    int row, column, layer;
} mw_place;

typedef struct mw_maze mw_maze;

#endif
