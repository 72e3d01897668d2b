/* The kernels that paint with ink. */
#pragma once

#include "gfx/kernels/vector/blending.h"

INLINE void blend_column(const struct image *target, struct box box, int x, const struct ink *ink,
                         integers weight)
{
    const ptrdiff_t stride = target->stride;
    const bool opaque = ink->opaque;
    halves weights = weights_of(weight & lanes_in(box, x));
    uint32_t *out = image_row(target, box.y0) + x;
    for (int y = box.y0; y < box.y1; y++, out += stride)
        blend_into(out, ink_pixels(ink, y), opaque, weights);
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
            for (; x < end; x += LANES)
                store(out + x, joined(over(colour, split(load(out + x)))));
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
    const bool opaque = ink->opaque;
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        integers lanes = lanes_in(box, x);
        uint32_t *out = image_row(target, box.y0) + x;
        for (int y = box.y0; y < box.y1; y++, out += stride) {
            integers bytes = load_bytes(coverage + (y - box.y0) * pitch + (x - box.x0)) & lanes;
            blend_into(out, ink_pixels(ink, y), opaque, weights_of(bytes + (bytes >> 7)));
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

static void blend_rounded(const struct image *target, struct box box, const struct ink *ink,
                          const struct rounded_shape *outline)
{
    /* A copy, which the compiler knows that the stores cannot change. */
    const struct rounded_shape shape = *outline;
    const struct rect core = shape.core;
    const bool opaque = ink->opaque;
    bool straight =
        pixel_beyond(box.y0, core.y, core.h) == 0 && pixel_beyond(box.y1 - 1, core.y, core.h) == 0;
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        floats centres = __builtin_convertvector(columns_from(x), floats) + 0.5f;
        floats dx =
            greatest(greatest(core.x - centres, centres - rect_right(core)), splat_float(0));
        if (straight) {
            blend_column(target, box, x, ink, rounded_weights(&shape, dx, 0));
            continue;
        }
        integers lanes = lanes_in(box, x);
        for (int y = box.y0; y < box.y1; y++) {
            integers weight = rounded_weights(&shape, dx, pixel_beyond(y, core.y, core.h));
            blend_into(image_row(target, y) + x, ink_pixels(ink, y), opaque,
                       weights_of(weight & lanes));
        }
    }
}

/* A stripe's rows, side by side, on their way from left to right. */
struct sweep {
    uint32_t *out[STRIPE_HEIGHT];
    pixels colours[STRIPE_HEIGHT];
    integers sums[STRIPE_HEIGHT]; /* the area so far, in every lane */
};

#define EACH_STRIPE_ROW _Pragma("GCC unroll 4") for (int row = 0; row < STRIPE_HEIGHT; row++)

INLINE halves area_weights(integers area)
{
    return weights_of((magnitude(area, FULL_AREA) + FULL_AREA / FULL_WEIGHT / 2) >> 9);
}
_Static_assert(FULL_AREA == FULL_WEIGHT << 9, "area_weights divides by shifting");

/* No edge crosses these columns, so each row is even. */
INLINE void sweep_gap(const struct sweep *sweep, int x, int end, bool opaque)
{
    integers any = {0};
    integers lacking = {0};
    EACH_STRIPE_ROW
    {
        any |= sweep->sums[row];
        lacking |= magnitude(sweep->sums[row], FULL_AREA) ^ FULL_AREA;
    }
    if (all_zero(any))
        return;
    if (!all_zero(lacking)) {
        for (; x < end; x += LANES)
            EACH_STRIPE_ROW
        blend_into(sweep->out[row] + x, sweep->colours[row], opaque,
                   area_weights(sweep->sums[row]));
        return;
    }
    for (; x < end; x += LANES) {
        EACH_STRIPE_ROW
        {
            uint32_t *out = sweep->out[row] + x;
            pixels colour = sweep->colours[row];
            store(out, opaque ? colour : joined(over(colour, split(load(out)))));
        }
    }
}

INLINE void sweep_group(struct sweep *sweep, struct stripe *stripe, int first, bool in_box,
                        bool opaque)
{
    for (int x = first; x < first + GROUP; x += LANES) {
        EACH_STRIPE_ROW
        {
            integers area = running_sum((integers)load(&stripe->area[row][x])) + sweep->sums[row];
            store(&stripe->area[row][x], (pixels){0});
            sweep->sums[row] = last_lane(area);
            if (in_box)
                blend_into(sweep->out[row] + x, sweep->colours[row], opaque, area_weights(area));
        }
    }
}

INLINE void sweep_stripe(const struct image *target, struct box box, const struct ink *ink,
                         struct stripe *stripe, bool opaque)
{
    struct sweep sweep;
    EACH_STRIPE_ROW
    {
        sweep.out[row] = image_row(target, box.y0 + row);
        sweep.colours[row] = ink_pixels(ink, box.y0 + row);
        sweep.sums[row] = splat(0);
    }
    int painted = box.x0;
    for (int word = 0; word < stripe->words; word++) {
        for (uint64_t bits = stripe->touched[word]; bits; bits &= bits - 1) {
            int x = (word * 64 + __builtin_ctzll(bits)) * GROUP;
            if (x > painted)
                sweep_gap(&sweep, painted, min_int(x, box.x1), opaque);
            sweep_group(&sweep, stripe, x, x >= box.x0 && x < box.x1, opaque);
            painted = max_int(painted, x + GROUP);
        }
        stripe->touched[word] = 0;
    }
    stripe->words = 0;
    if (painted < box.x1)
        sweep_gap(&sweep, painted, box.x1, opaque);
}

static void blend_stripe(const struct image *target, struct box box, const struct ink *ink,
                         struct stripe *stripe)
{
    if (ink->opaque)
        sweep_stripe(target, box, ink, stripe, true);
    else
        sweep_stripe(target, box, ink, stripe, false);
}
