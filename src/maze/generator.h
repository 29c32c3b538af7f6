/* generator.h - algorithms that carve passages, and a whole maze made with one. */
#ifndef MW_MAZE_GENERATOR_H
#define MW_MAZE_GENERATOR_H

#include "base/rng.h"
#include "maze/shape.h"

/* What a generator works on: one layer, with every wall standing. */
typedef struct {
    mw_maze *maze;
    int layer;
    mw_region region;
    mw_rng rng;
} mw_carver;

typedef struct {
    const char *name;
    mw_status (*generate)(mw_carver *carver); /* fails only with MW_ERR_NOMEM */
} mw_generator;

extern const mw_generator mw_backtracker;

/* Ends with NULL. The first is the default. */
extern const mw_generator *const mw_generators[];

typedef struct {
    const mw_shape *shape;
    mw_size asked; /* the numbers that the shape takes */
    const mw_generator *generator;
    int64_t seed;
} mw_recipe;

/* Carves each layer, joins the layers by one shaft each, and sets the ends. The same recipe gives
 * the same maze everywhere. The caller owns *out. Fails as mw_maze_new does, or with
 *   MW_ERR_RANGE  a layer has fewer than 2 rows or columns */
mw_status mw_generate(const mw_recipe *recipe, mw_maze **out, mw_error *err);

/* A cell of the carver's layer, each as likely as the next. */
mw_place mw_carver_random_place(mw_carver *carver, mw_region within);

#endif
