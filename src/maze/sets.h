/* sets.h - which cells are already joined (union-find). */
#ifndef MW_MAZE_SETS_H
#define MW_MAZE_SETS_H

#include <stdlib.h>
#include <string.h>

#include "base/common.h"

/* Each entry is a parent, or for a root minus the size of its set. NULL if memory ran out. */
static inline int *mw_sets_new(int count)
{
    int *sets = malloc((size_t)count * sizeof *sets);
    return sets ? memset(sets, 0xFF, (size_t)count * sizeof *sets) : NULL;
}

static inline int mw_sets_root(int *sets, int member)
{
    for (int parent; (parent = sets[member]) >= 0; member = parent)
        if (sets[parent] >= 0)
            sets[member] = sets[parent];
    return member;
}

/* False if they were in one set already. */
static inline bool mw_sets_join(int *sets, int a, int b)
{
    a = mw_sets_root(sets, a);
    b = mw_sets_root(sets, b);
    if (a == b)
        return false;
    int larger = sets[a] < sets[b] ? a : b, smaller = a + b - larger;
    sets[larger] += sets[smaller];
    sets[smaller] = larger;
    return true;
}

#endif
