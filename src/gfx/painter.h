/* Paints one command into one piece of the target. A piece is the part of the command's bounds that
 * lies in some cells of one band. A pixel's value never depends on which cells those are: partial
 * repaints rely on that. */
#pragma once

#include "gfx/kernels/kernels.h"

struct painter {
    const struct kernels *kernels;
    const struct display_list *list;
    const struct image *target;
    struct ink ink;
    struct stripe *stripes;   /* one band's, zero between paths */
    struct image under_layer; /* a band for each depth */
    void *stripe_memory;
    const uint32_t *ahead, *ahead_end; /* pixels that are likely to be painted next */
};

void painter_init(struct painter *painter, const struct kernels *kernels);
void painter_free(struct painter *painter);
/* Comes before the command's pieces in each band. */
void painter_mix_ink(struct painter *painter, const struct command *command, struct box rows);
void paint_command(struct painter *painter, const struct command *command, struct box piece);

/* The parts of paint_command that have files of their own. */
void paint_rounded(struct painter *painter, const struct command *command, struct box piece);
void paint_path(struct painter *painter, const struct command *command, struct box piece);
