/* pixel.h, a vector at a time, and the ways to walk a box. */
#pragma once

#include "gfx/kernels/vector/types.h"

/* Blue and red, then green and alpha, with room to multiply. */
struct channels {
    halves even, odd;
};

INLINE struct channels split(pixels value)
{
    return (struct channels){(halves)value & 255, (halves)value >> 8};
}

/* The changes may be negative, but must leave each channel within its byte. */
INLINE pixels changed(pixels value, halves even, halves odd)
{
    return (pixels)((halves)value + even + (odd << 8));
}

INLINE halves weights_of(integers weight)
{
    return prepared(lower_twice((halves)weight));
}

INLINE pixels mixed(pixels from, pixels to, halves weights)
{
    return changed(from, taken(split(from).even - split(to).even, weights),
                   taken(split(from).odd - split(to).odd, weights));
}

INLINE halves hidden_by(pixels colour)
{
    return prepared_fine(alphas(colour));
}

INLINE pixels over(pixels above, pixels below)
{
    return changed((pixels)((halves)below + (halves)above),
                   taken(split(below).even, hidden_by(above)),
                   taken(split(below).odd, hidden_by(above)));
}

/* A colour that is laid over many others, with what that takes worked out once. */
struct coat {
    pixels colour;
    halves shows; /* negated, so that `taken` gives what is left of a channel below */
};

INLINE struct coat coat_of(pixels colour)
{
    /* A whole has no room once negated, but one less is near enough for any byte. */
    const halves hides = hidden_by(colour);
    return (struct coat){colour,
                         hides - prepared((halves){0} + FULL_WEIGHT) + (halves)(hides == 0)};
}

INLINE pixels coated(pixels below, struct coat coat)
{
    return coat.colour +
           bytes_joined(taken(split(below).even, coat.shows), taken(split(below).odd, coat.shows));
}

/* `count` is whole vectors. */
INLINE void coat_run(uint32_t *out, int count, struct coat coat)
{
    for (; count >= LINE_PIXELS; count -= LINE_PIXELS, out += LINE_PIXELS) {
        pixels line[LINE_VECTORS];
        UNROLLED
        for (ptrdiff_t i = 0; i < LINE_VECTORS; i++)
            line[i] = coated(load(out + i * LANES), coat);
        UNROLLED
        for (ptrdiff_t i = 0; i < LINE_VECTORS; i++)
            store(out + i * LANES, line[i]);
    }
    for (; count > 0; count -= LANES, out += LANES)
        store(out, coated(load(out), coat));
}

/* `out` may be `from`. */
INLINE void mix_line(uint32_t *out, const uint32_t *from, const uint32_t *to, halves weights)
{
    pixels line[LINE_VECTORS];
    UNROLLED
    for (ptrdiff_t i = 0; i < LINE_VECTORS; i++)
        line[i] = mixed(load(from + i * LANES), load(to + i * LANES), weights);
    UNROLLED
    for (ptrdiff_t i = 0; i < LINE_VECTORS; i++)
        store(out + i * LANES, line[i]);
}

INLINE pixels blended(pixels below, pixels colour, bool opaque, halves weights)
{
    if (opaque)
        return mixed(below, colour, weights);
    const halves hides = hidden_by(colour);
    const struct channels less = {-split(colour).even, -split(colour).odd};
    return changed(below, taken(less.even - taken(split(below).even, hides), weights),
                   taken(less.odd - taken(split(below).odd, hides), weights));
}

INLINE void blend_into(uint32_t *out, pixels above, bool opaque, halves weights)
{
    store(out, blended(load(out), above, opaque, weights));
}

INLINE pixels ink_pixels(const struct ink *ink, int y)
{
    return load_fours(ink_row(ink, y), 0);
}

INLINE int vector_before(int x)
{
    return x & -LANES;
}

INLINE int vector_after(int x)
{
    return (x + LANES - 1) & -LANES;
}

/* All ones in the lanes, from column `x`, that lie in the box. */
INLINE integers lanes_in(struct box box, int x)
{
    return (counting_from(x) >= box.x0) & (counting_from(x) < box.x1);
}

/* Steps `*x`, which starts at -1, to each vector that the box holds only a part of. */
INLINE bool next_ragged_end(struct box box, int *x)
{
    *x = *x < vector_before(box.x0) && box.x0 % LANES   ? vector_before(box.x0)
         : *x < vector_before(box.x1) && box.x1 % LANES ? vector_before(box.x1)
                                                        : -1;
    return *x >= 0;
}

/* What a row needs, the next one mostly needs too, and memory is slow to answer. The address may
 * lie past the image, which is harmless. */
INLINE void fetch_ahead(const uint32_t *pixel, ptrdiff_t pixels_on)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the image */
    __builtin_prefetch((const void *)((uintptr_t)pixel + (uintptr_t)pixels_on * 4));
}
