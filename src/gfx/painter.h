/* Paints one command into one piece of the target, at most a cell high. A pixel's value never
 * depends on the piece that it falls in: partial repaints rely on that. */
#pragma once

#include "gfx/damage.h"
#include "gfx/display_list.h"
#include "gfx/kernels/kernels.h"

struct painter {
    const struct kernels *kernels;
    const struct display_list *list;
    const struct image *target;

    /* Scratch memory, for rows of up to `width` pixels. */
    int width;
    int32_t *area;     /* CELL_HEIGHT rows of coverage changes, zero between paths */
    uint64_t *touched; /* a bit for each of those */
    uint8_t *coverage;
    uint32_t *samples;
    uint32_t *under_layer; /* CELL_HEIGHT rows for each depth */
};

/* `painter` is {0} or used. */
void painter_reserve(struct painter *painter, int width);
void painter_free(struct painter *painter);
void paint_command(struct painter *painter, const struct command *command, struct box piece);

/* The parts of paint_command that have files of their own. */
void paint_rounded(struct painter *painter, const struct command *command, struct box piece);
void paint_path(struct painter *painter, const struct command *command, struct box piece);

/* A gradient's colour in row `y`. For dithering, `fraction` gets what rounding down dropped from
 * each channel, in 256ths. */
uint32_t gradient_pixel(const struct painter *painter, const struct command *command, int y,
                        uint32_t *fraction);

static inline void paint_span(const struct painter *painter, uint32_t *out, int count,
                              uint32_t pixel)
{
    if (pixel >> 24 == 255)
        painter->kernels->fill(out, count, pixel);
    else if (pixel != 0)
        painter->kernels->blend(out, count, pixel);
}

static inline ptrdiff_t painter_area_stride(const struct painter *painter)
{
    return painter->width + 2;
}

static inline ptrdiff_t painter_touched_stride(const struct painter *painter)
{
    return painter->width / 64 + 2;
}
