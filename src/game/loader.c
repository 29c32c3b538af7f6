#include "game/loader.h"

#include <stdlib.h>

#include "base/text.h"

enum {
    WORLD_SLOTS = 10,
    PROBE_EVERY_MS = 100,
    MOST_PROBES = 600, /* counted, not timed, so that a pause costs none */
};

typedef enum { ADD, REMOVE, PROBE, REQUESTS } request;

typedef struct {
    bool has_area, loaded, asking;
    int failed_probes; /* since it last got or lost an area */
} zone;

struct mw_loader {
    mw_link *link;
    mw_box site;
    char name[48];
    bool insist, used_areas, wants_probes;
    mw_loader_state state;
    int slots; /* how many areas we can have; an upper bound until one is refused */
    int areas; /* had or asked for */
    mw_millis probe_at;
    int count;
    zone zones[];
};

mw_loader *mw_loader_new(mw_link *link, mw_box site, const char *name)
{
    int count = mw_zone_count(site);
    mw_loader *loader = calloc(1, sizeof *loader + (size_t)count * sizeof(zone));
    if (!loader)
        return NULL;
    *loader = (mw_loader){
        .link = link, .site = site, .insist = count > 1, .slots = WORLD_SLOTS, .count = count};
    mw_copy(loader->name, sizeof loader->name, name);
    return loader;
}

void mw_loader_free(mw_loader *loader)
{
    if (loader)
        mw_link_forget(loader->link, loader);
    free(loader);
}

mw_command mw_area_removal(const char *name, int index)
{
    return mw_command_of("tickingarea remove %s_%d", name, index);
}

static void on_answer(void *owner, int tag, mw_answer answer)
{
    mw_loader *loader = owner;
    zone *z = &loader->zones[tag / REQUESTS];
    request asked = (request)(tag % REQUESTS);
    z->asking = false;
    if (asked == PROBE) {
        z->loaded = answer.code >= 0;
        z->failed_probes += !z->loaded;
        return;
    }
    z->has_area = asked == ADD && answer.code >= 0;
    z->failed_probes = 0;
    loader->areas -= !z->has_area;
    if (asked == ADD && !z->has_area)
        loader->slots = mw_min(loader->slots, loader->areas);
}

static void ask(mw_loader *loader, int index, request asked)
{
    /* One block wider, for the overlap of tiles and for what a step reads next door. */
    mw_box box = mw_box_common(mw_box_widened(mw_zone(loader->site, index), 1), loader->site);
    mw_command command = mw_is_loaded_command(box);
    if (asked == ADD)
        command =
            mw_command_of("tickingarea add " MW_BOX " %s_%d", MW_BOX_OF(box), loader->name, index);
    if (asked == REMOVE)
        command = mw_area_removal(loader->name, index);
    loader->areas += asked == ADD;
    loader->used_areas |= asked == ADD;
    loader->zones[index].asking = true;
    loader->zones[index].loaded = false;
    mw_ticket ticket = {
        .on_answer = on_answer, .owner = loader, .tag = index * REQUESTS + (int)asked};
    mw_link_send(loader->link, ticket, command.text);
}

/* Frees the areas outside the zones from `first` to `end`, as far as those need them. */
static void make_room(mw_loader *loader, int first, int end)
{
    int lacking = loader->areas - loader->slots;
    for (int i = first; i < end; i++)
        lacking += !loader->zones[i].has_area && !loader->zones[i].asking;
    for (int i = 0; i < loader->count && lacking > 0; i++) {
        const zone *z = &loader->zones[i];
        if ((i >= first && i < end) || !z->has_area)
            continue;
        if (!z->asking)
            ask(loader, i, REMOVE);
        lacking--;
    }
}

static void tend(mw_loader *loader, int index, bool may_probe)
{
    const zone *z = &loader->zones[index];
    if (z->asking || z->loaded)
        return;
    bool wants_area = !z->has_area && loader->slots > 0 && (loader->insist || z->failed_probes > 0);
    if (wants_area && loader->areas < loader->slots)
        ask(loader, index, ADD);
    else if (wants_area)
        return;
    else if (z->failed_probes > (z->has_area ? MOST_PROBES : 0))
        loader->state = z->has_area ? MW_LOADER_TOO_SLOW : MW_LOADER_NO_SLOT;
    else if (may_probe || z->failed_probes == 0)
        ask(loader, index, PROBE);
    else
        loader->wants_probes = true;
}

/* Without any slot, every zone must be loaded as it is, and that is known before the start. */
static int window_end(const mw_loader *loader, int first)
{
    return loader->slots ? mw_min(first + loader->slots, loader->count) : loader->count;
}

static int first_unloaded(const mw_loader *loader, int first)
{
    while (first < loader->count && loader->zones[first].loaded)
        first++;
    return first;
}

int mw_loader_advance(mw_loader *loader, int first, mw_millis now)
{
    int end = window_end(loader, first);
    bool may_probe = now >= loader->probe_at;
    if (may_probe)
        loader->probe_at = now + PROBE_EVERY_MS;
    loader->wants_probes = false;
    if (loader->insist)
        make_room(loader, first, end);
    for (int i = first; i < end && loader->state == MW_LOADER_WORKING; i++)
        tend(loader, i, may_probe);
    int loaded = mw_min(first_unloaded(loader, first), end);
    return loader->slots || loaded == end ? loaded : first;
}

mw_loader_state mw_loader_state_of(const mw_loader *loader)
{
    return loader->state;
}

mw_millis mw_loader_deadline(const mw_loader *loader)
{
    return loader->wants_probes ? loader->probe_at : MW_NEVER;
}

bool mw_loader_is_settled(const mw_loader *loader, int first)
{
    return first_unloaded(loader, first) >= window_end(loader, first);
}

bool mw_loader_has_all(const mw_loader *loader, int first)
{
    return first_unloaded(loader, first) >= loader->count;
}

void mw_loader_doubt(mw_loader *loader)
{
    loader->insist = true;
    for (int i = 0; i < loader->count; i++) {
        loader->zones[i].loaded = false;
        loader->zones[i].failed_probes = 0;
    }
}

bool mw_loader_used_areas(const mw_loader *loader)
{
    return loader->used_areas;
}
