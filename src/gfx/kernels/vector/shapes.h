/* The kernels that paint with ink. */
#pragma once

#include "gfx/kernels/vector/brush.h"

INLINE void blend_column(const struct image *target, struct box box, int x,
                         const struct brush *brush, integers weight)
{
    const ptrdiff_t stride = target->stride;
    halves weights = weights_of(weight & lanes_in(box, x));
    uint32_t *out = image_row(target, box.y0) + x;
    ROLLED
    for (int y = box.y0; y < box.y1; y++, out += stride)
        dab(out, y, brush, weights);
}

INLINE void cover_run(uint32_t *out, int count, pixels colour, ptrdiff_t stride)
{
    for (; count >= 2 * LINE_PIXELS; count -= 2 * LINE_PIXELS, out += 2L * LINE_PIXELS) {
        fetch_ahead(out, stride);
        fetch_ahead(out + LINE_PIXELS, stride);
        UNROLLED
        for (int i = 0; i < 2 * LINE_PIXELS; i += LANES)
            store(out + i, colour);
    }
    for (; count > 0; count -= LANES, out += LANES)
        store(out, colour);
}

INLINE void fill_with(const struct image *target, struct box box, struct brush brush, int weight)
{
    for (int x = -1; next_ragged_end(box, &x);)
        blend_column(target, box, x, &brush, splat(weight));
    const ptrdiff_t stride = target->stride;
    const int first = vector_after(box.x0);
    const int count = vector_before(box.x1) - first;
    const halves weights = weights_of(splat(weight));
    uint32_t *out = image_row(target, box.y0) + first;
    for (int y = box.y0; y < box.y1; y++, out += stride) {
        const struct coat coat = brush_coat(&brush, y);
        if (weight < FULL_WEIGHT)
            for (int x = 0; x < count; x += LANES)
                blend_into(out + x, coat.colour, brush.opaque, weights);
        else if (brush.opaque)
            cover_run(out, count, coat.colour, stride);
        else
            coat_run(out, count, coat);
    }
}

static void fill(const struct image *target, struct box box, const struct ink *ink, int weight)
{
    WITH_BRUSH(ink, brush, fill_with(target, box, brush, weight));
}

INLINE void blend_mask_with(const struct image *target, struct box box, struct brush brush,
                            const uint8_t *coverage, ptrdiff_t pitch)
{
    const ptrdiff_t stride = target->stride;
    uint32_t *top = image_row(target, box.y0);
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        halves lanes = (halves)lanes_in(box, x);
        uint32_t *out = top + x;
        const uint8_t *in = coverage + (x - box.x0);
        ROLLED
        for (int y = box.y0; y < box.y1; y++, out += stride, in += pitch) {
            dab(out, y, &brush, prepared_fine(load_bytes(in) & lanes));
        }
    }
}

static void blend_mask(const struct image *target, struct box box, const struct ink *ink,
                       const uint8_t *coverage, ptrdiff_t pitch)
{
    WITH_BRUSH(ink, brush, blend_mask_with(target, box, brush, coverage, pitch));
}

/* pixel_beyond, for a vector's worth of columns or rows. */
INLINE floats beyond(int first, float start, float length)
{
    const floats centres = centres_from(first);
    return greatest(greatest(start - centres, centres - (start + length)), splat_float(0));
}

INLINE integers rounded_weights(const struct rounded_shape *shape, floats from_core)
{
    floats ramp = 0.5f - (from_core - shape->radius) * (0.5f / shape->blur);
    ramp = least(greatest(ramp, splat_float(0)), splat_float(1));
    if (shape->blur > SHARP)
        ramp = ramp * ramp * (3 - 2 * ramp);
    return __builtin_convertvector(ramp * (float)FULL_WEIGHT + 0.5f, integers);
}

/* Square roots are slow but keep only one unit busy, so the next column's are taken while this one
 * is blended. */
INLINE void blend_corner(const struct image *target, struct box box, const struct brush *brush,
                         const struct rounded_shape *shape)
{
    const struct rect core = shape->core;
    const int rows = box.y1 - box.y0;
    float squares[CELL_HEIGHT];
    for (int i = 0; i < CELL_HEIGHT; i += LANES) {
        const floats dy = beyond(box.y0 + i, core.y, core.h);
        store(squares + i, (pixels)(dy * dy));
    }
    floats distances[CELL_HEIGHT];
    floats dx = beyond(vector_before(box.x0), core.x, core.w);
    ROLLED
    for (int i = 0; i < rows; i++)
        distances[i] = square_root(dx * dx + squares[i]);
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        const integers lanes = lanes_in(box, x);
        halves weights[CELL_HEIGHT];
        ROLLED
        for (int i = 0; i < rows; i++)
            weights[i] = weights_of(rounded_weights(shape, distances[i]) & lanes);
        dx = beyond(x + LANES, core.x, core.w);
        uint32_t *out = image_row(target, box.y0) + x;
        ROLLED
        for (int i = 0; i < rows; i++, out += target->stride) {
            distances[i] = square_root(dx * dx + squares[i]);
            dab(out, box.y0 + i, brush, weights[i]);
        }
    }
}

INLINE void blend_rounded_with(const struct image *image, struct box box, struct brush brush,
                               const struct rounded_shape *outline)
{
    /* Copies, which the compiler knows that the stores cannot change. */
    const struct image target = *image;
    const struct rounded_shape shape = *outline;
    const struct rect core = shape.core;
    if ((float)box.y0 + 0.5f < core.y || (float)box.y1 - 0.5f > rect_bottom(core)) {
        blend_corner(&target, box, &brush, &shape);
        return;
    }
    /* The rows beside the core all have the same weights. */
    for (int x = vector_before(box.x0); x < box.x1; x += LANES)
        blend_column(&target, box, x, &brush, rounded_weights(&shape, beyond(x, core.x, core.w)));
}

static void blend_rounded(const struct image *target, struct box box, const struct ink *ink,
                          const struct rounded_shape *shape)
{
    WITH_BRUSH(ink, brush, blend_rounded_with(target, box, brush, shape));
}
