/* site.h - the part of a world that a build may change, and the pieces it is handled in.
 *
 * A site is the maze, a walkway and headroom around it (together the room, which is cleared), and
 * a shell of one block, in which only water, lava and loose blocks are replaced. */
#ifndef MW_BLOCKS_SITE_H
#define MW_BLOCKS_SITE_H

#include "blocks/layout.h"

typedef struct {
    int bottom, top;
    bool has_sky; /* air at the top, not a ceiling */
} mw_heights;

/* The limits of the Overworld (0), the Nether (1) or the End (2). */
mw_heights mw_world_heights(int dimension);

/* The caller has checked that the maze itself is within the heights. */
mw_box mw_site_of(const mw_layout *layout, mw_heights world);

/* The site without its shell. The floor's height belongs to it. */
mw_box mw_site_room(mw_box site, mw_heights world);

/* A zone, widened by one block, fits a ticking area. Zones go west to east, then north to south. */
int mw_zone_count(mw_box site);
mw_box mw_zone(mw_box site, int index);

/* A tile fits a structure. Undo must cut a stored site as its build did, so never change this. */
int mw_tile_count(mw_box site, int zone);
mw_box mw_tile(mw_box site, int zone, int index);

/* Cuts a box into columns of even size with at most `longest` blocks a side. */
int mw_piece_count(mw_box box, int longest);
mw_box mw_piece(mw_box box, int longest, int index);

/* The shortest move, sideways or further along `facing`, that takes `site` off every obstacle.
 * Sorts the obstacles. */
mw_pos mw_nearest_free(mw_box site, mw_side facing, mw_box *obstacles, int count);

#endif
