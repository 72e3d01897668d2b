/* The kernels that paint with images, pixel for pixel. */
#pragma once

#include "gfx/kernels/vector/blending.h"

/* Memory is slow to answer, so about this many pixels are asked for ahead of their turn. */
enum { PIXELS_AHEAD = 512 };

struct image_row {
    uint32_t *out;
    const uint32_t *in;
    int count;                     /* whole vectors */
    ptrdiff_t out_ahead, in_ahead; /* to a later row */
};

INLINE void copy_row(struct image_row row)
{
    int x = 0;
    for (; x + LINE_PIXELS <= row.count; x += LINE_PIXELS) {
        fetch_ahead(row.in + x, row.in_ahead);
        fetch_ahead(row.out + x, row.out_ahead);
        UNROLLED
        for (int i = 0; i < LINE_PIXELS; i += LANES)
            store(row.out + x + i, load(row.in + x + i));
    }
    for (; x < row.count; x += LANES)
        store(row.out + x, load(row.in + x));
}

INLINE void mix_row(struct image_row row, halves weights)
{
    int x = 0;
    for (; x + LINE_PIXELS <= row.count; x += LINE_PIXELS) {
        fetch_ahead(row.in + x, row.in_ahead);
        mix_line(row.out + x, row.out + x, row.in + x, weights);
    }
    for (; x < row.count; x += LANES)
        blend_into(row.out + x, load(row.in + x), true, weights);
}

/* Much of a sprite is opaque, and then nothing need be read. Asking that of each vector would be
 * mispredicted too often. */
INLINE void coat_row(struct image_row row)
{
    int x = 0;
    for (; x + 2 * LANES <= row.count; x += 2 * LANES) {
        fetch_ahead(row.in + x, row.in_ahead);
        pixels first = load(row.in + x);
        pixels second = load(row.in + x + LANES);
        if (!all_opaque(first & second)) {
            first = over(first, load(row.out + x));
            second = over(second, load(row.out + x + LANES));
        }
        store(row.out + x, first);
        store(row.out + x + LANES, second);
    }
    if (x < row.count)
        store(row.out + x, over(load(row.in + x), load(row.out + x)));
}

INLINE void fade_row(struct image_row row, halves weights)
{
    for (int x = 0; x < row.count; x += LANES) {
        fetch_ahead(row.in + x, row.in_ahead);
        blend_into(row.out + x, load(row.in + x), false, weights);
    }
}

static void blend_image(const struct image *image, struct box box, const struct image *picture,
                        int left, int top, int weight)
{
    /* Copies, which the compiler knows that the stores cannot change. */
    const struct image target = *image;
    const struct image source = *picture;
    const int lead = max_int(PIXELS_AHEAD / max_int(box.x1 - box.x0, CELL_WIDTH), 1);
    const int first = vector_after(box.x0);
    const halves weights = weights_of(splat(weight));
    for (int y = box.y0; y < box.y1; y++) {
        const struct image_row row = {
            image_row(&target, y) + first, image_row(&source, y - top) + first - left,
            vector_before(box.x1) - first, target.stride * lead, source.stride * lead};
        if (source.opaque && weight == FULL_WEIGHT)
            copy_row(row);
        else if (source.opaque)
            mix_row(row, weights);
        else if (weight == FULL_WEIGHT)
            coat_row(row);
        else
            fade_row(row, weights);
    }
    for (int x = -1; next_ragged_end(box, &x);)
        for (int y = box.y0; y < box.y1; y++)
            blend_into(image_row(&target, y) + x, load(image_row(&source, y - top) + x - left),
                       source.opaque, weights_of(weight & lanes_in(box, x)));
}

static void cross_fade(void *out, ptrdiff_t pitch, struct block from, struct block to, int weight)
{
    const halves weights = weights_of(splat(weight));
    const int width = from.width & -LINE_PIXELS;
    const int lead = 32 * LINE_PIXELS;
    for (int y = 0; y < from.height; y++) {
        uint32_t *row = row_at(out, pitch, y);
        const uint32_t *below = from.pixels + y * from.stride;
        const uint32_t *above = to.pixels + y * to.stride;
        for (int line = 0; line < width; line += LINE_PIXELS) {
            fetch_ahead(below + line, lead);
            fetch_ahead(above + line, lead);
            fetch_ahead(row + line, lead);
            mix_line(row + line, below + line, above + line, weights);
        }
    }
    if (width < from.width)
        scalar_kernels.cross_fade((uint32_t *)out + width, pitch, block_from(from, width, 0),
                                  block_from(to, width, 0), weight);
}
