/* One row of cells: what each of them shows, and painting those that changed. */
#pragma once

#include "gfx/groups.h"
#include "gfx/painter.h"

struct band_entry {
    const struct command *command;
    struct slice slice;
    struct columns solid; /* the pixels that it hides in every row of the band */
    const struct groups *seen;
};

/* Each thread has its own. */
struct band {
    struct painter painter;
    struct box box;
    int columns;
    struct band_entry *entries; /* the commands that reach into the row */
    int entry_count, entry_capacity;
    /* The first is what changed; each other is what a command leaves in sight of the one before. */
    struct groups *sights;
    int sight_capacity;
};

void band_init(struct band *band, const struct kernels *kernels);
void band_free(struct band *band);
void band_begin_frame(struct band *band, const struct display_list *list,
                      const struct image *target);

/* The steps for a row, in order. This one takes a bit for each command that reaches into the row,
 * and returns a hash of all that it shows. */
uint64_t band_gather(struct band *band, int row, const uint64_t *reaching);
/* Whether all that shows in the row is the target, drawn onto itself. */
bool band_keeps_pixels(const struct band *band);
/* Brings `painted`, the hashes of the row's cells, up to date, sets `damaged` where they changed or
 * everywhere if they are not `known`, and returns how many it set. */
int band_compare(struct band *band, uint64_t *restrict painted, uint8_t *restrict damaged,
                 bool known);
void band_paint(struct band *band);
