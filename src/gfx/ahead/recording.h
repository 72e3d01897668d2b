/* What an offscreen canvas holds, copied into one block, so that another thread can paint it later.
 */
#pragma once

#include "gfx/ahead/offscreen.h"

struct recording {
    struct display_list list;
    struct source *sources;
    int source_count;
    const void *context;
};

/* The canvas's own, after offscreen_end. It lasts until the canvas begins again. */
struct recording recording_of(struct offscreen *offscreen, const void *context);
size_t recording_size(const struct recording *recording, size_t context_size);
/* `memory` has recording_size bytes, and is aligned for any type. */
struct recording recording_copy(const struct recording *recording, size_t context_size,
                                char *memory);
