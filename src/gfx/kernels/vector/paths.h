/* The kernel that fills paths. A vector holds one column of a stripe, which is LANES rows high, so
 * edges of any slope take the same few steps and the running sum is a plain addition. Only the
 * tiles that an edge touches are turned into rows and blended; the gaps between them are fills. */
#pragma once

#include "gfx/kernels/vector/blending.h"

enum { LINES_A_TILE = 10 };

struct stripe {
    integers *changes;
    uint64_t *touched;
};

INLINE struct stripe stripe_at(struct areas *areas, int y)
{
    ptrdiff_t index = (unsigned)y % CELL_HEIGHT / LANES;
    return (struct stripe){(integers *)areas->changes + index * AREA_COLUMNS,
                           areas->touched[index]};
}

/* The column at `end` counts too: it gets the last change. */
INLINE void touch(uint64_t *touched, struct columns columns)
{
    unsigned first = (unsigned)columns.first / TILE;
    unsigned last = (unsigned)columns.end / TILE;
    uint64_t bits = UINT64_MAX << first % 64;
    for (unsigned word = first / 64; word < last / 64; word++, bits = UINT64_MAX)
        touched[word] |= bits;
    touched[last / 64] |= bits & UINT64_MAX >> (63 - last % 64);
}

INLINE floats within(floats value, floats low, floats high)
{
    return least(greatest(value, low), high);
}

INLINE void add_edge(struct areas *areas, const struct slant *slant, int y, struct box box)
{
    const floats zero = {0};
    const floats pixel = splat_float(SUBPIXELS);
    const floats highest = splat_float(slant->top);
    const floats lowest = splat_float(slant->bottom);
    floats rows = __builtin_convertvector(counting_from(y) * SUBPIXELS, floats);
    floats top = within(rows, highest, lowest);
    floats bottom = within(rows + pixel, highest, lowest);
    floats upper = slant->x + (top - highest) * slant->drift;
    floats lower = slant->x + (bottom - highest) * slant->drift;
    floats left = least(upper, lower);
    floats right = greatest(upper, lower);
    floats rise = (bottom - top) * slant->sign;

    struct stripe stripe = stripe_at(areas, y);
    struct columns columns = slant_columns(slant, top[0], bottom[LANES - 1], box);
    touch(stripe.touched, columns);
    floats boundary = splat_float((float)((box.x0 + columns.first) * SUBPIXELS));
    floats passed = within(boundary - left, zero, right - left);
    floats square = passed * passed;
    integers before = {0};
    for (int x = columns.first; x < columns.end; x++) {
        boundary += pixel;
        passed = within(boundary - left, zero, right - left);
        integers area = __builtin_convertvector((passed * passed - square) * slant->wedge +
                                                    within(boundary - right, zero, pixel) * rise,
                                                integers);
        stripe.changes[x] += area - before;
        square = passed * passed;
        before = area;
    }
    stripe.changes[columns.end] += __builtin_convertvector(rise * pixel, integers) - before;
}

INLINE void add_edges(struct areas *areas, struct outline outline, struct box box)
{
    for (int first = 0; first < outline.count; first += 64) {
        const struct edge *edges = outline.edges + first;
        /* Few edges cross the box, and a branch for each would often be mispredicted. */
        uint64_t crossing = 0;
        for (int i = min_int(outline.count - first, 64) - 1; i >= 0; i--)
            crossing = crossing * 2 +
                       ((edges[i].y0 < box.y1 * SUBPIXELS) & (edges[i].y1 > box.y0 * SUBPIXELS));
        for (; crossing; crossing &= crossing - 1) {
            const struct edge *edge = &edges[__builtin_ctzll(crossing)];
            int end = min_int(edge->y1, box.y1 * SUBPIXELS);
            int y = vector_before(max_int(edge->y0 / SUBPIXELS, box.y0));
            const struct slant slant = slant_of(edge);
            do
                add_edge(areas, &slant, y, box);
            while ((y += LANES) * SUBPIXELS < end);
        }
    }
}

/* Vector `i` of a tile holds row `i`, then, if there are more lanes, row `i` + TILE. */
struct sweep {
    uint32_t *out; /* the stripe's first pixel */
    ptrdiff_t stride;
    const struct ink *ink;
    int y;
    pixels colours[TILE];
    integers sums; /* each row's area so far */
};

INLINE void sweep_tile(struct sweep *sweep, integers *changes, int x, bool opaque)
{
    pixels weights[TILE];
    UNROLLED
    for (int i = 0; i < TILE; i++) {
        sweep->sums += changes[x + i];
        changes[x + i] = splat(0);
        weights[i] = (pixels)weights_of((magnitude(sweep->sums, FULL_AREA) + 128) >> 8);
    }
    _Static_assert(FULL_AREA == FULL_WEIGHT << 8, "the weights are divided by shifting");
    pixels evens[2];
    pixels odds[2];
    zip(weights[0], weights[2], evens);
    zip(weights[1], weights[3], odds);
    zip(evens[0], odds[0], weights);
    zip(evens[1], odds[1], weights + 2);
    pixels rows[TILE];
    UNROLLED
    for (int i = 0; i < TILE; i++)
        rows[i] = blended(load_fours(sweep->out + i * sweep->stride + x, TILE * sweep->stride),
                          coat_of(sweep->colours[i]), opaque, (halves)weights[i]);
    UNROLLED
    for (int i = 0; i < TILE; i++)
        store_fours(sweep->out + i * sweep->stride + x, TILE * sweep->stride, rows[i]);
}

INLINE void cover_tile(const struct sweep *sweep, int x, bool opaque)
{
    UNROLLED
    for (int i = 0; i < TILE; i++) {
        uint32_t *out = sweep->out + i * sweep->stride + x;
        pixels colour = sweep->colours[i];
        if (!opaque)
            colour = coated(load_fours(out, TILE * sweep->stride), coat_of(colour));
        store_fours(out, TILE * sweep->stride, colour);
    }
}

/* Whole rows of a vector where they are aligned, and a tile at each end, which may overlap them. */
INLINE void fill_gap(const struct sweep *sweep, int x, int end)
{
    if (LANES > TILE) {
        cover_tile(sweep, x, true);
        cover_tile(sweep, end - TILE, true);
    }
    pixels colours[LANES];
    for (int row = 0; row < LANES; row++)
        colours[row] = ink_pixels(sweep->ink, sweep->y + row);
    for (x = vector_after(x); x + LANES <= end; x += LANES) {
        UNROLLED
        for (int row = 0; row < LANES; row++)
            store(sweep->out + row * sweep->stride + x, colours[row]);
    }
}

/* The same for a colour that lets something through, so nothing may overlap. */
INLINE void coat_gap(const struct sweep *sweep, int x, int end)
{
    const int first = vector_after(x);
    const int last = vector_before(end);
    if (x < first)
        cover_tile(sweep, x, false);
    if (last < end)
        cover_tile(sweep, last, false);
    for (int row = 0; row < LANES && first < last; row++)
        coat_run(sweep->out + row * sweep->stride + first, last - first,
                 coat_of(ink_pixels(sweep->ink, sweep->y + row)));
}

/* No edge crosses these columns, so each row is even. */
INLINE void sweep_gap(struct sweep *sweep, integers *changes, int x, int end, bool opaque)
{
    if (all_zero(sweep->sums))
        return;
    if (!all_zero(magnitude(sweep->sums, FULL_AREA) ^ FULL_AREA))
        for (; x < end; x += TILE)
            sweep_tile(sweep, changes, x, opaque);
    else if (opaque)
        fill_gap(sweep, x, end);
    else
        coat_gap(sweep, x, end);
}

/* Paths keep the processor busy and the memory idle, so that is when to fetch the next band. */
INLINE void fetch_lines(struct stretch *ahead)
{
    if (ahead->end - ahead->next < (ptrdiff_t)LINES_A_TILE * LINE_PIXELS)
        return;
    for (ptrdiff_t i = 0; i < LINES_A_TILE; i++)
        __builtin_prefetch(ahead->next + i * LINE_PIXELS, 0, 2);
    ahead->next += (ptrdiff_t)LINES_A_TILE * LINE_PIXELS;
}

INLINE void sweep_stripe(struct sweep *sweep, struct stripe stripe, int width, bool opaque,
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
                sweep_gap(sweep, stripe.changes, painted, x, opaque);
            if (x == width) {
                stripe.changes[width] = splat(0);
                return;
            }
            fetch_lines(ahead);
            sweep_tile(sweep, stripe.changes, x, opaque);
            painted = x + TILE;
        }
    }
}

static void blend_path(const struct image *target, struct box box, const struct ink *ink,
                       struct outline outline, struct areas *areas, struct stretch *next_band)
{
    struct stretch ahead = *next_band;
    add_edges(areas, outline, box);
    for (int y = vector_before(box.y0); y < box.y1; y += LANES) {
        struct sweep sweep;
        sweep.out = image_row(target, y) + box.x0;
        sweep.stride = target->stride;
        sweep.ink = ink;
        sweep.y = y;
        UNROLLED
        for (int i = 0; i < TILE; i++)
            sweep.colours[i] = load_fours(ink_row(ink, y + i), (TILE & ink->row_mask) * 4);
        if (ink->opaque)
            sweep_stripe(&sweep, stripe_at(areas, y), box.x1 - box.x0, true, &ahead);
        else
            sweep_stripe(&sweep, stripe_at(areas, y), box.x1 - box.x0, false, &ahead);
    }
    *next_band = ahead;
}
