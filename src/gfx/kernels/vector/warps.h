/* The kernel that samples images bilinearly. It works down a column of vectors at a time. The
 * places are worked out in loops of their own, so that no load waits for its address. */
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

/* Most of a sprite is opaque or clear, and then nothing need be read. */
INLINE void blend_sample(uint32_t *out, pixels sample, struct presence presence)
{
    if (!presence.whole)
        blend_into(out, sample, false, presence.weights);
    else if (all_opaque(sample))
        store(out, sample);
    else if (!all_zero((integers)sample))
        store(out, over(sample, load(out)));
}

INLINE integers sample_positions(floats position, int size)
{
    floats last = splat_float((float)(size + 1) * 256);
    return __builtin_convertvector(least(greatest(position * 256 + 128.5f, splat_float(0)), last),
                                   integers);
}

INLINE floats projected(const struct projection *map, int sum, int x, float row)
{
    return map->terms[sum][0] * centres_from(x) + row;
}

INLINE struct widened widened_weights(integers weight)
{
    pixels both[2];
    zip((pixels)weights_of(weight), (pixels)weights_of(weight), both);
    return (struct widened){(halves)both[0], (halves)both[1]};
}

INLINE struct widened between(struct widened from, struct widened to, struct widened weights)
{
    return (struct widened){from.first + taken(from.first - to.first, weights.first),
                            from.last + taken(from.last - to.last, weights.last)};
}

INLINE struct widened sampled_across(const uint32_t *base, const int32_t offsets[LANES],
                                     struct widened weights)
{
    struct widened pair[2];
    load_pairs(base, offsets, pair);
    return between(pair[0], pair[1], weights);
}

/* Where the image is only scaled, these serve a whole row and a whole column. */
struct scaled_rows {
    struct {
        const uint32_t *upper;
        bool follows; /* its upper samples are the last row's lower */
        halves down;
    } items[CELL_HEIGHT];
    int count;
    bool are_level; /* each lies on a row of the image, as when that only moves sideways */
};

struct scaled_column {
    int32_t offsets[LANES];
    struct widened across;
    struct presence presence;
    struct widened picks;
    bool is_near; /* so that `picks` is of use */
};

enum { COLUMNS_AT_ONCE = 32 };

INLINE void find_column(struct scaled_column *column, integers u)
{
    const integers offsets = (u >> 8) - 1;
    store(column->offsets, (pixels)offsets);
    column->across = widened_weights(u & 255);
    /* From each even lane's offset to the next lane's. */
    const pixels steps =
        (pixels)(((lane_pairs)offsets & ~(uint64_t)UINT32_MAX) - ((lane_pairs)offsets << 32));
    column->is_near = all_zero(steps > 2);
    pixels picks[2];
    zip(steps * 0x00040004 + 0x80018000, steps * 0x00040004 + 0x80038002, picks);
    column->picks = (struct widened){(halves)picks[0], (halves)picks[1]};
}

INLINE struct widened sampled_row(const uint32_t *row, const struct scaled_column *column,
                                  bool is_near)
{
    fetch_ahead(row + column->offsets[LANES - 1], 2L * LINE_PIXELS);
    if (!is_near)
        return sampled_across(row, column->offsets, column->across);
    struct widened pair[2];
    load_near_pairs(row, column->offsets, column->picks, pair);
    return between(pair[0], pair[1], column->across);
}

INLINE void blend_scaled_column(uint32_t *out, ptrdiff_t stride, ptrdiff_t source_stride,
                                const struct scaled_rows *rows, struct scaled_column column,
                                bool is_near)
{
    if (rows->are_level) {
        ROLLED
        for (int i = 0; i < rows->count; i++, out += stride)
            blend_sample(out, packed(sampled_row(rows->items[i].upper, &column, is_near)),
                         column.presence);
        return;
    }
    struct widened upper = {{0}, {0}};
    ROLLED
    for (int i = 0; i < rows->count; i++, out += stride) {
        const uint32_t *row = rows->items[i].upper;
        if (__builtin_expect(!rows->items[i].follows, 0))
            upper = sampled_row(row, &column, is_near);
        const struct widened lower = sampled_row(row + source_stride, &column, is_near);
        const struct widened down = {rows->items[i].down, rows->items[i].down};
        blend_sample(out, packed(between(upper, lower, down)), column.presence);
        upper = lower;
    }
}

INLINE void find_rows(struct scaled_rows *rows, struct box box, const struct image *source,
                      const struct projection *map, float depth)
{
    int fractions = 0;
    int next = -1;
    rows->count = box.y1 - box.y0;
    for (int i = 0; i < rows->count; i++) {
        const int v = sample_position(projected_row(map, 1, box.y0 + i) * depth, source->height);
        rows->items[i].upper = image_row(source, (v >> 8) - 1);
        rows->items[i].follows = v >> 8 == next;
        rows->items[i].down = weights_of(splat(v & 255));
        fractions |= v & 255;
        next = (v >> 8) + 1;
    }
    rows->are_level = fractions == 0;
}

INLINE void blend_scaled(const struct image *target, struct box box, const struct image *source,
                         const struct projection *map, int weight)
{
    const float depth = 1 / map->terms[2][2];
    struct scaled_rows rows;
    find_rows(&rows, box, source, map, depth);
    for (int first = vector_before(box.x0); first < box.x1; first += COLUMNS_AT_ONCE * LANES) {
        struct scaled_column columns[COLUMNS_AT_ONCE];
        const int count = min_int(divide_up(box.x1 - first, LANES), COLUMNS_AT_ONCE);
        for (int i = 0; i < count; i++) {
            int x = first + i * LANES;
            find_column(&columns[i],
                        sample_positions(projected(map, 0, x, projected_row(map, 0, 0)) * depth,
                                         source->width));
            columns[i].presence = presence_of(weight & lanes_in(box, x));
        }
        uint32_t *out = image_row(target, box.y0) + first;
        for (int i = 0; i < count; i++, out += LANES) {
            if (columns[i].is_near)
                blend_scaled_column(out, target->stride, source->stride, &rows, columns[i], true);
            else
                blend_scaled_column(out, target->stride, source->stride, &rows, columns[i], false);
        }
    }
}

struct place {
    int32_t offsets[LANES];
    struct widened across, down;
};

/* `rows` has each row's three projected_row. Returns whether any place lies in the image. */
INLINE bool find_places(const struct image *source, const struct projection *map, int x,
                        float rows[][3], int count, struct place *places)
{
    integers us[CELL_HEIGHT];
    integers vs[CELL_HEIGHT];
    ROLLED
    for (int i = 0; i < count; i++) {
        floats depth = 1 / projected(map, 2, x, rows[i][2]);
        us[i] = sample_positions(projected(map, 0, x, rows[i][0]) * depth, source->width);
        vs[i] = sample_positions(projected(map, 1, x, rows[i][1]) * depth, source->height);
    }
    integers inside = {0};
    ROLLED
    for (int i = 0; i < count; i++) {
        const integers u = us[i];
        const integers v = vs[i];
        store(places[i].offsets, (pixels)((v >> 8) * (int32_t)source->stride + (u >> 8)));
        places[i].across = widened_weights(u & 255);
        places[i].down = widened_weights(v & 255);
        inside |=
            (u > 0) & (v > 0) & (u < (source->width + 1) * 256) & (v < (source->height + 1) * 256);
    }
    return !all_zero(inside);
}

INLINE void blend_projected(const struct image *target, struct box box, const struct image *source,
                            const struct projection *map, int weight)
{
    const uint32_t *corner = image_row(source, -1) - 1;
    const int count = box.y1 - box.y0;
    float rows[CELL_HEIGHT][3];
    for (int i = 0; i < count; i++)
        for (int sum = 0; sum < 3; sum++)
            rows[i][sum] = projected_row(map, sum, box.y0 + i);
    for (int x = vector_before(box.x0); x < box.x1; x += LANES) {
        struct place places[CELL_HEIGHT];
        if (!find_places(source, map, x, rows, count, places))
            continue;
        const struct presence presence = presence_of(weight & lanes_in(box, x));
        uint32_t *out = image_row(target, box.y0) + x;
        ROLLED
        for (int i = 0; i < count; i++, out += target->stride) {
            struct widened upper = sampled_across(corner, places[i].offsets, places[i].across);
            struct widened lower =
                sampled_across(corner + source->stride, places[i].offsets, places[i].across);
            blend_sample(out, packed(between(upper, lower, places[i].down)), presence);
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
