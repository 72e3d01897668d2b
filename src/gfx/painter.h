/* Paints one command into one piece of the target. A piece is the part of the command's slice that
 * lies in some groups of one band. A pixel's value never depends on which groups those are: partial
 * repaints rely on that. */
#pragma once

#include "gfx/kernels/kernels.h"

struct painter {
    const struct kernels *kernels;
    const struct display_list *list;
    const struct image *target;
    struct ink ink;
    struct slant *slants; /* the edges of a path that lie in the band */
    int slant_count, slant_capacity;
    struct areas *areas;
    struct image under_layers[DEEPEST_LAYER]; /* a band each */
    void *area_memory;
    struct stretch ahead;
};

void painter_init(struct painter *painter, const struct kernels *kernels);
void painter_free(struct painter *painter);
void painter_begin_frame(struct painter *painter, const struct display_list *list,
                         const struct image *target);
/* Comes before the command's pieces in each band. `edges` is that of its slice. */
void painter_prepare(struct painter *painter, const struct command *command, struct box rows,
                     uint64_t edges);
void paint_command(struct painter *painter, const struct command *command, struct box piece);

/* The same pixels as painting `below` and then `above`, two opaque images that fill the piece. */
void paint_cross_fade(struct painter *painter, const struct command *below,
                      const struct command *above, struct box piece);

/* The part of paint_command that has a file of its own. */
void paint_rounded(struct painter *painter, const struct command *command, struct box piece);
