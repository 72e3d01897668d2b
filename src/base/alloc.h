/* Allocation that cannot fail: without memory the process exits, and systemd starts it again. */
#pragma once

#include <stddef.h>

/* Zeroed. */
__attribute__((returns_nonnull, malloc)) void *alloc_array(size_t count, size_t size);
__attribute__((returns_nonnull, malloc)) char *alloc_string(const char *text);
/* Zeroed, and at the start of a line of the CPU's cache. `*memory` is what to free. */
__attribute__((returns_nonnull)) void *alloc_aligned(size_t size, void **memory);
/* Returns `items` with room for at least `needed`, doubling `*capacity` as it goes. */
__attribute__((returns_nonnull)) void *alloc_grow(void *items, int *capacity, int needed,
                                                  size_t size);
/* Gives the system the pages inside `size` bytes. They stay allocated, but lose their contents. */
void alloc_discard(void *memory, size_t size);

#define NEW(type) ((type *)alloc_array(1, sizeof(type)))
