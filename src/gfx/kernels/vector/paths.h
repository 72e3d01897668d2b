/* The second half of filling a path: a running sum of the areas, a column at a time. Only the tiles
 * that an edge touches are turned into rows and blended; the gaps between them are fills. */
#pragma once

#include "gfx/kernels/vector/brush.h"
#include "gfx/kernels/vector/crossings.h"

/* Vector `i` of a tile holds row `i`, then, if there are more lanes, row `i` + TILE. */
struct sweep {
    uint32_t *out; /* the stripe's first pixel */
    ptrdiff_t stride;
    int y;
    struct brush brush;
    integers sums; /* each row's area so far */
};

INLINE struct coat tile_coat(const struct sweep *sweep, int i)
{
    return sweep->brush.is_flat
               ? sweep->brush.flat
               : coat_of(load_fours(sweep->brush.ink->rows[sweep->y % CELL_HEIGHT + i], TILE * 4));
}

INLINE void sweep_tile(struct sweep *sweep, integers *changes, int x)
{
    integers sums[TILE];
    UNROLLED
    for (int i = 0; i < TILE; i++) {
        sums[i] = sweep->sums += changes[x + i];
        changes[x + i] = splat(0);
    }
    halves columns[2];
    pixels pairs[2];
    halves weights[TILE];
    zip_halves(area_weights(sums[0], sums[2]), area_weights(sums[1], sums[3]), columns);
    zip((pixels)columns[0], (pixels)columns[1], pairs);
    zip_halves((halves)pairs[0], (halves)pairs[0], weights);
    zip_halves((halves)pairs[1], (halves)pairs[1], weights + 2);
    pixels rows[TILE];
    UNROLLED
    for (int i = 0; i < TILE; i++)
        rows[i] = blended(load_fours(sweep->out + i * sweep->stride + x, TILE * sweep->stride),
                          tile_coat(sweep, i).colour, sweep->brush.opaque, weights[i]);
    UNROLLED
    for (int i = 0; i < TILE; i++)
        store_fours(sweep->out + i * sweep->stride + x, TILE * sweep->stride, rows[i]);
}

INLINE void coat_tile(const struct sweep *sweep, int x)
{
    UNROLLED
    for (int i = 0; i < TILE; i++) {
        uint32_t *out = sweep->out + i * sweep->stride + x;
        const struct coat coat = tile_coat(sweep, i);
        store_fours(out, TILE * sweep->stride,
                    sweep->brush.opaque ? coat.colour
                                        : coated(load_fours(out, TILE * sweep->stride), coat));
    }
}

INLINE void coat_column(const struct sweep *sweep, int x)
{
    pixels rows[LANES];
    UNROLLED
    for (int i = 0; i < LANES; i++) {
        struct coat coat = brush_coat(&sweep->brush, sweep->y + i);
        rows[i] = sweep->brush.opaque ? coat.colour
                                      : coated(load(sweep->out + i * sweep->stride + x), coat);
    }
    UNROLLED
    for (int i = 0; i < LANES; i++)
        store(sweep->out + i * sweep->stride + x, rows[i]);
}

/* No edge crosses these columns, so each row is even. */
INLINE void sweep_gap(struct sweep *sweep, integers *changes, int x, int end)
{
    if (all_zero(sweep->sums))
        return;
    if (!all_zero(magnitude(sweep->sums, FULL_AREA) ^ FULL_AREA)) {
        for (; x < end; x += TILE)
            sweep_tile(sweep, changes, x);
        return;
    }
    if (x < vector_after(x))
        coat_tile(sweep, x);
    for (x = vector_after(x); x + LANES <= end; x += LANES)
        coat_column(sweep, x);
    if (x < end)
        coat_tile(sweep, x);
}

INLINE void sweep_stripe(struct sweep *sweep, struct stripe stripe, int width,
                         struct stretch *ahead)
{
    /* The tile after the last ends the sweep. */
    touch(stripe.touched, (struct columns){width, width});
    sweep->sums = splat(0);
    int painted = 0;
    for (int word = 0;; word++) {
        uint64_t bits = stripe.touched[word];
        stripe.touched[word] = 0;
        for (; bits; bits &= bits - 1) {
            int x = (word * 64 + __builtin_ctzll(bits)) * TILE;
            if (x > painted)
                sweep_gap(sweep, stripe.changes, painted, x);
            if (x == width) {
                stripe.changes[width] = splat(0);
                return;
            }
            fetch_lines(ahead);
            sweep_tile(sweep, stripe.changes, x);
            painted = x + TILE;
        }
    }
}

INLINE void sweep_box(const struct image *target, struct box box, struct brush brush,
                      struct areas *areas, struct stretch *ahead)
{
    struct sweep sweep = {.stride = target->stride, .brush = brush};
    for (sweep.y = vector_before(box.y0); sweep.y < box.y1; sweep.y += LANES) {
        sweep.out = image_row(target, sweep.y) + box.x0;
        sweep_stripe(&sweep, stripe_at(areas, sweep.y), box.x1 - box.x0, ahead);
    }
}

static void blend_path(const struct image *target, struct box box, const struct ink *ink,
                       struct outline outline, struct areas *areas, struct stretch *next_band)
{
    struct stretch ahead = *next_band;
    add_edges(areas, outline, box, &ahead);
    WITH_BRUSH(ink, brush, sweep_box(target, box, brush, areas, &ahead));
    *next_band = ahead;
}
