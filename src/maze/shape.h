/* shape.h - the outlines of a maze: flat, tower, pyramid and diamond. */
#ifndef MW_MAZE_SHAPE_H
#define MW_MAZE_SHAPE_H

#include "maze/maze.h"

/* The cells of one layer. */
typedef struct {
    int top, left, rows, columns;
} mw_region;

typedef struct {
    const char *name; /* also its chat word */
    const char *example;
    const char *summary;
    bool takes_sides, takes_layers; /* the numbers that a player gives */
    mw_size (*grid)(mw_size asked);
    int (*inset)(mw_size grid, int layer); /* absent cells on each side of a layer */
} mw_shape;

enum { MW_SHAPE_COUNT = 4 };
extern const mw_shape mw_shapes[MW_SHAPE_COUNT];

/* NULL if there is none. */
const mw_shape *mw_shape_named(const char *name);

mw_region mw_shape_region(const mw_shape *shape, mw_size grid, int layer);

/* Absent cells do not count. */
int64_t mw_shape_cell_count(const mw_shape *shape, mw_size grid);

#endif
