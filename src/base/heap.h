/* heap.h - a queue that gives back its smallest number first. */
#ifndef MW_BASE_HEAP_H
#define MW_BASE_HEAP_H

#include "base/common.h"

/* Starts as {0}; the caller frees `keys`. After an allocation fails, `failed` stays set. */
typedef struct {
    uint64_t *keys;
    int count, capacity;
    bool failed;
} mw_heap;

void mw_heap_push(mw_heap *heap, uint64_t key);

/* The heap is not empty. */
uint64_t mw_heap_pop(mw_heap *heap);

#endif
