/* picture.h - draws what stands in the simulator's world, knowing only its blocks. */
#ifndef MW_SIM_PICTURE_H
#define MW_SIM_PICTURE_H

#include "base/buffer.h"
#include "sim/world.h"

/* The box around the solid blocks at one height of `within`, if they are the lower row of walls
 * with room to walk between them. Otherwise an empty box. */
mw_box sim_storey_at(const sim_world *world, mw_box within, int y);

/* Adds each storey from above, the top one first, side by side as far as `width` columns allow. */
void sim_draw(const sim_world *world, mw_box within, int width, bool colour, mw_buffer *out);

#endif
