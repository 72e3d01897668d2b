/* The first half of filling a path: adding its edges to the areas. A vector holds one column of a
 * stripe, which is LANES rows high, so edges of any slope take the same few steps. */
#pragma once

#include "gfx/kernels/vector/blending.h"

/* Paths keep the processor busy and the memory idle, so that is when to fetch the next band. */
INLINE void fetch_lines(struct stretch *ahead)
{
    enum { LINES = 3 };
    if (ahead->next >= ahead->end)
        return;
    for (ptrdiff_t i = 0; i < LINES; i++)
        __builtin_prefetch(ahead->next + i * LINE_PIXELS, 0, 2);
    ahead->next += (ptrdiff_t)LINES * LINE_PIXELS;
}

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

/* The part of an edge that lies in the stripe at `y`. */
struct crossing {
    const struct slant *slant;
    struct columns columns;
    int y;
};

INLINE void add_crossing(struct areas *areas, struct crossing crossing, int box_left,
                         struct stretch *ahead)
{
    const struct slant slant = *crossing.slant;
    const floats zero = {0};
    const floats pixel = splat_float(SUBPIXELS);
    const floats highest = splat_float(slant.top);
    const floats lowest = splat_float(slant.bottom);
    floats rows = __builtin_convertvector(counting_from(crossing.y) * SUBPIXELS, floats);
    floats top = within(rows, highest, lowest);
    floats bottom = within(rows + pixel, highest, lowest);
    floats upper = slant.x + (top - highest) * slant.drift;
    floats lower = slant.x + (bottom - highest) * slant.drift;
    floats left = least(upper, lower);
    floats right = greatest(upper, lower);
    floats rise = (bottom - top) * slant.sign;

    const struct stripe stripe = stripe_at(areas, crossing.y);
    const struct columns columns = crossing.columns;
    touch(stripe.touched, columns);
    floats boundary = splat_float((float)((box_left + columns.first) * SUBPIXELS));
    floats passed = within(boundary - left, zero, right - left);
    floats square = passed * passed;
    integers before = {0};
    for (int x = columns.first; x < columns.end; x++) {
        fetch_lines(ahead);
        boundary += pixel;
        passed = within(boundary - left, zero, right - left);
        integers area = __builtin_convertvector((passed * passed - square) * slant.wedge +
                                                    within(boundary - right, zero, pixel) * rise,
                                                integers);
        stripe.changes[x] += area - before;
        square = passed * passed;
        before = area;
    }
    stripe.changes[columns.end] += __builtin_convertvector(rise * pixel, integers) - before;
}

/* The columns are found first, without a branch, so that no loop waits to learn its length. */
INLINE void add_edges(struct areas *areas, struct outline outline, struct box box,
                      struct stretch *ahead)
{
    enum { EDGES_AT_ONCE = 32 };
    for (int first = 0; first < outline.count; first += EDGES_AT_ONCE) {
        struct crossing crossings[EDGES_AT_ONCE * CELL_HEIGHT / LANES];
        int count = 0;
        for (int i = first; i < min_int(first + EDGES_AT_ONCE, outline.count); i++) {
            const struct slant *slant = &outline.slants[i];
            for (int row = 0; row < CELL_HEIGHT; row += LANES) {
                const int y = (box.y0 & -CELL_HEIGHT) + row;
                const float top = max_float((float)(y * SUBPIXELS), slant->top);
                const float bottom = min_float((float)((y + LANES) * SUBPIXELS), slant->bottom);
                crossings[count] =
                    (struct crossing){slant, slant_columns(slant, top, bottom, box), y};
                count += top < bottom;
            }
        }
        for (int i = 0; i < count; i++)
            add_crossing(areas, crossings[i], box.x0, ahead);
    }
}
