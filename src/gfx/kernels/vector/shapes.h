/* The kernels that paint with ink. */
#pragma once

#include "gfx/kernels/vector/blending.h"

/* Most ink is one colour, which need not be prepared again for each row. */
struct brush {
    const struct ink *ink;
    struct coat flat;
    bool opaque, is_flat;
};

INLINE struct brush brush_of(const struct ink *ink)
{
    return (struct brush){ink, coat_of(ink_pixels(ink, 0)), ink->opaque, ink->row_mask == 0};
}

INLINE void dab(uint32_t *out, int y, const struct brush *brush, halves weights)
{
    if (brush->is_flat)
        store(out, blended(load(out), brush->flat, brush->opaque, weights));
    else
        blend_into(out, ink_pixels(brush->ink, y), brush->opaque, weights);
}

INLINE void blend_column(const struct image *target, struct box box, int x, const struct ink *ink,
                         integers weight)
{
    const ptrdiff_t stride = target->stride;
    const struct brush brush = brush_of(ink);
    halves weights = weights_of(weight & lanes_in(box, x));
    uint32_t *out = image_row(target, box.y0) + x;
    for (int y = box.y0; y < box.y1; y++, out += stride)
        dab(out, y, &brush, weights);
}

static void fill(const struct image *target, struct box box, const struct ink *ink, int weight)
{
    for (int x = -1; next_ragged_end(box, &x);)
        blend_column(target, box, x, ink, splat(weight));
    const ptrdiff_t ahead = target->stride;
    const int first = vector_after(box.x0);
    const int end = vector_before(box.x1);
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        pixels colour = ink_pixels(ink, y);
        int x = first;
        if (weight < FULL_WEIGHT) {
            for (; x < end; x += LANES)
                blend_into(out + x, colour, false, weights_of(splat(weight)));
        } else if (!ink->opaque) {
            coat_run(out + x, end - x, coat_of(colour));
        } else {
            for (; x + LINE_PIXELS <= end; x += LINE_PIXELS) {
                fetch_ahead(out + x, ahead);
                for (int i = 0; i < LINE_PIXELS; i += LANES)
                    store(out + x + i, colour);
            }
            for (; x < end; x += LANES)
                store(out + x, colour);
        }
    }
}

static void blend_mask(const struct image *target, struct box box, const struct ink *ink,
                       const uint8_t *coverage, ptrdiff_t pitch)
{
    const ptrdiff_t stride = target->stride;
    const struct brush brush = brush_of(ink);
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        halves lanes = (halves)lanes_in(box, x);
        uint32_t *out = image_row(target, box.y0) + x;
        for (int y = box.y0; y < box.y1; y++, out += stride) {
            halves bytes = load_bytes(coverage + (y - box.y0) * pitch + (x - box.x0)) & lanes;
            dab(out, y, &brush, prepared(bytes + (bytes >> 7)));
        }
    }
}

INLINE integers rounded_weights(const struct rounded_shape *shape, floats dx, float dy)
{
    floats distance = square_root(dx * dx + dy * dy) - shape->radius;
    floats ramp = 0.5f - distance * (0.5f / shape->blur);
    ramp = least(greatest(ramp, splat_float(0)), splat_float(1));
    if (shape->blur > SHARP)
        ramp = ramp * ramp * (3 - 2 * ramp);
    return __builtin_convertvector(ramp * (float)FULL_WEIGHT + 0.5f, integers);
}

static void blend_rounded(const struct image *image, struct box box, const struct ink *ink,
                          const struct rounded_shape *outline)
{
    /* Copies, which the compiler knows that the stores cannot change. */
    const struct image target = *image;
    const struct rounded_shape shape = *outline;
    const struct rect core = shape.core;
    const struct brush brush = brush_of(ink);
    /* The rows beside the core all have the same weights. */
    struct box straight = box;
    straight.y0 = clamp_int(ceil_int(core.y - 0.5f), box.y0, box.y1);
    straight.y1 = clamp_int(floor_int(rect_bottom(core) - 0.5f) + 1, straight.y0, box.y1);
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        floats centres = __builtin_convertvector(counting_from(x), floats) + 0.5f;
        floats dx =
            greatest(greatest(core.x - centres, centres - rect_right(core)), splat_float(0));
        integers lanes = lanes_in(box, x);
        for (int y = box.y0; y < straight.y0; y++) {
            integers weight = rounded_weights(&shape, dx, core.y - ((float)y + 0.5f));
            dab(image_row(&target, y) + x, y, &brush, weights_of(weight & lanes));
        }
        if (straight.y0 < straight.y1)
            blend_column(&target, straight, x, ink, rounded_weights(&shape, dx, 0));
        for (int y = straight.y1; y < box.y1; y++) {
            integers weight = rounded_weights(&shape, dx, (float)y + 0.5f - rect_bottom(core));
            dab(image_row(&target, y) + x, y, &brush, weights_of(weight & lanes));
        }
    }
}
