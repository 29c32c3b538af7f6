/* loader.h - keeps the zones of a site loaded, with as many ticking areas as the world has free. */
#ifndef MW_GAME_LOADER_H
#define MW_GAME_LOADER_H

#include "blocks/command_text.h"
#include "game/link.h"

typedef enum {
    MW_LOADER_WORKING,
    MW_LOADER_NO_SLOT,  /* a zone needs a ticking area, and none is free */
    MW_LOADER_TOO_SLOW, /* a zone has its area and still does not load */
} mw_loader_state;

typedef struct mw_loader mw_loader;

/* `name` starts the names of the areas. A site of one zone gets an area only if it is not loaded
 * anyway. NULL if memory ran out. */
mw_loader *mw_loader_new(mw_link *link, mw_box site, const char *name);

/* Leaves the areas in the world: see mw_area_removal. Accepts NULL. */
void mw_loader_free(mw_loader *loader);

/* Loads `first` and as many of the following zones as it can, giving up other zones' areas for
 * them. Returns the first zone from `first` on that is not loaded yet. */
int mw_loader_advance(mw_loader *loader, int first, mw_millis now);

mw_loader_state mw_loader_state_of(const mw_loader *loader);
mw_millis mw_loader_deadline(const mw_loader *loader);

/* Whether as many zones from `first` on are loaded as can be, and whether that is all of them. */
bool mw_loader_is_settled(const mw_loader *loader, int first);
bool mw_loader_has_all(const mw_loader *loader, int first);

/* Something turned out not to be loaded: tests every zone again, and insists on areas. */
void mw_loader_doubt(mw_loader *loader);

/* Whether it has ever asked for an area. */
bool mw_loader_used_areas(const mw_loader *loader);

mw_command mw_area_removal(const char *name, int index);

#endif
