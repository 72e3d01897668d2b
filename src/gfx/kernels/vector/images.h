/* The kernels that paint with images. */
#pragma once

#include "gfx/kernels/vector/blending.h"

/* How much of a sprite shows in each lane. */
struct presence {
    halves weights;
    bool whole;
};

INLINE struct presence presence_of(integers weight)
{
    return (struct presence){weights_of(weight), all_zero(weight ^ FULL_WEIGHT)};
}

/* Most of a sprite is opaque, and then nothing need be read. */
INLINE void blend_sprite(uint32_t *out, pixels above, struct presence presence)
{
    if (!presence.whole)
        blend_into(out, above, false, presence.weights);
    else if (all_opaque(above))
        store(out, above);
    else
        store(out, coated(load(out), coat_of(above)));
}

static void blend_image(const struct image *target, struct box box, const struct image *source,
                        int left, int top, int weight)
{
    const bool opaque = source->opaque;
    for (int x = -1; next_ragged_end(box, &x);)
        for (int y = box.y0; y < box.y1; y++)
            blend_into(image_row(target, y) + x, load(image_row(source, y - top) + x - left),
                       opaque, weights_of(weight & lanes_in(box, x)));
    const ptrdiff_t target_ahead = target->stride;
    const ptrdiff_t source_ahead = source->stride;
    const int first = vector_after(box.x0);
    const int count = vector_before(box.x1) - first;
    const struct presence presence = presence_of(splat(weight));
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y) + first;
        const uint32_t *in = image_row(source, y - top) + first - left;
        int i = 0;
        for (; opaque && weight < FULL_WEIGHT && i + LINE_PIXELS <= count; i += LINE_PIXELS) {
            fetch_ahead(in + i, source_ahead);
            mix_line(out + i, out + i, in + i, presence.weights);
        }
        for (; i < count; i += LANES) {
            fetch_ahead(in + i, source_ahead);
            if (!opaque) {
                blend_sprite(out + i, load(in + i), presence);
            } else if (weight < FULL_WEIGHT) {
                blend_into(out + i, load(in + i), true, presence.weights);
            } else {
                fetch_ahead(out + i, target_ahead);
                store(out + i, load(in + i));
            }
        }
    }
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
            mix_line(row + line, below + line, above + line, weights);
        }
    }
    if (width < from.width)
        scalar_kernels.cross_fade((uint32_t *)out + width, pitch, block_from(from, width, 0),
                                  block_from(to, width, 0), weight);
}

INLINE integers sample_positions(floats position, int size)
{
    floats last = splat_float((float)(size + 1) * 256);
    return __builtin_convertvector(least(greatest(position * 256 + 128.5f, splat_float(0)), last),
                                   integers);
}

INLINE floats projected(const struct projection *map, int sum, int x, int y)
{
    return map->terms[sum][0] * (__builtin_convertvector(counting_from(x), floats) + 0.5f) +
           projected_row(map, sum, y);
}

INLINE struct widened widened_weights(integers weight)
{
    pixels both[2];
    zip((pixels)weights_of(weight), (pixels)weights_of(weight), both);
    return (struct widened){(halves)both[0], (halves)both[1]};
}

INLINE struct widened between(struct widened from, struct widened to, struct widened weights)
{
    return (struct widened){toward(from.first, to.first, weights.first),
                            toward(from.last, to.last, weights.last)};
}

INLINE struct widened sampled_across(const uint32_t *base, const int32_t offsets[LANES],
                                     struct widened weights)
{
    struct widened pair[2];
    load_pairs(base, offsets, pair);
    return between(pair[0], pair[1], weights);
}

/* Where the image is only scaled, these serve a whole row and a whole column. */
struct scaled_row {
    const uint32_t *lower;
    halves down;
};

struct scaled_column {
    int32_t offsets[LANES];
    struct widened across;
    struct presence presence;
};

enum { COLUMNS_AT_ONCE = 32 };

/* One row's lower samples are often the next one's upper. */
INLINE void blend_scaled_column(uint32_t *out, ptrdiff_t stride, const struct image *source,
                                const struct scaled_row *rows, int count,
                                struct scaled_column column)
{
    struct widened upper = {{0}, {0}};
    const uint32_t *follows = NULL;
    for (int i = 0; i < count; i++, out += stride) {
        if (__builtin_expect(rows[i].lower != follows, 0))
            upper = sampled_across(rows[i].lower - source->stride, column.offsets, column.across);
        fetch_ahead(out, 2L * LINE_PIXELS);
        struct widened lower = sampled_across(rows[i].lower, column.offsets, column.across);
        blend_sprite(out,
                     packed(between(upper, lower, (struct widened){rows[i].down, rows[i].down})),
                     column.presence);
        upper = lower;
        follows = rows[i].lower + source->stride;
    }
}

/* The places are worked out first, so that no column waits for its own. */
INLINE void blend_scaled(const struct image *target, struct box box, const struct image *source,
                         const struct projection *map, int weight)
{
    float depth = 1 / map->terms[2][2];
    struct scaled_row rows[CELL_HEIGHT];
    for (int y = box.y0; y < box.y1; y++) {
        int v = sample_position(projected_row(map, 1, y) * depth, source->height);
        rows[y - box.y0] =
            (struct scaled_row){image_row(source, v >> 8), weights_of(splat(v & 255))};
    }
    for (int first = vector_before(box.x0); first < box.x1; first += COLUMNS_AT_ONCE * LANES) {
        struct scaled_column columns[COLUMNS_AT_ONCE];
        const int count = min_int(divide_up(box.x1 - first, LANES), COLUMNS_AT_ONCE);
        for (int i = 0; i < count; i++) {
            int x = first + i * LANES;
            integers u = sample_positions(projected(map, 0, x, 0) * depth, source->width);
            store(columns[i].offsets, (pixels)(u >> 8) - 1);
            columns[i].across = widened_weights(u & 255);
            columns[i].presence = presence_of(weight & lanes_in(box, x));
        }
        uint32_t *out = image_row(target, box.y0) + first;
        for (int i = 0; i < count; i++, out += LANES)
            blend_scaled_column(out, target->stride, source, rows, box.y1 - box.y0, columns[i]);
    }
}

/* A column's places are all worked out first, so that no load waits for a division. */
INLINE void blend_projected(const struct image *target, struct box box, const struct image *source,
                            const struct projection *map, int weight)
{
    const uint32_t *corner = image_row(source, -1) - 1;
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        struct {
            int32_t offsets[LANES];
            struct widened across, down;
            int y;
        } places[CELL_HEIGHT];
        int count = 0;
        for (int y = box.y0; y < box.y1; y++) {
            floats depth = 1 / projected(map, 2, x, y);
            integers u = sample_positions(projected(map, 0, x, y) * depth, source->width);
            integers v = sample_positions(projected(map, 1, x, y) * depth, source->height);
            store(places[count].offsets, (pixels)((v >> 8) * (int32_t)source->stride + (u >> 8)));
            places[count].across = widened_weights(u & 255);
            places[count].down = widened_weights(v & 255);
            places[count].y = y;
            count += !all_zero((u > 0) & (v > 0) & (u >> 8 <= source->width) &
                               (v >> 8 <= source->height));
        }
        const struct presence presence = presence_of(weight & lanes_in(box, x));
        for (int i = 0; i < count; i++) {
            struct widened upper = sampled_across(corner, places[i].offsets, places[i].across);
            struct widened lower =
                sampled_across(corner + source->stride, places[i].offsets, places[i].across);
            blend_sprite(image_row(target, places[i].y) + x,
                         packed(between(upper, lower, places[i].down)), presence);
        }
    }
}

static void blend_warped(const struct image *target, struct box box, const struct image *source,
                         const struct projection *from_screen, int weight)
{
    /* Copies, which the compiler knows that the stores cannot change. */
    const struct image out = *target;
    const struct image in = *source;
    const struct projection map = *from_screen;
    if (map.terms[0][1] == 0 && map.terms[1][0] == 0 && map.terms[2][0] == 0 &&
        map.terms[2][1] == 0)
        blend_scaled(&out, box, &in, &map, weight);
    else
        blend_projected(&out, box, &in, &map, weight);
}
