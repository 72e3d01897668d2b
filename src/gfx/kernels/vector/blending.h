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

INLINE pixels joined(struct channels value)
{
    return (pixels)(value.even | value.odd << 8);
}

INLINE halves weights_of(integers weight)
{
    return prepared((halves)(weight | weight << 16));
}

INLINE struct channels mixed(struct channels from, struct channels to, halves weights)
{
    return (struct channels){toward(from.even, to.even, weights),
                             toward(from.odd, to.odd, weights)};
}

INLINE struct channels over(pixels above, struct channels below)
{
    halves weights = weights_of((integers)((above >> 24) + (above >> 31)));
    struct channels shown = mixed(below, (struct channels){{0}, {0}}, weights);
    return (struct channels){shown.even + split(above).even, shown.odd + split(above).odd};
}

INLINE void blend_into(uint32_t *out, pixels above, bool opaque, halves weights)
{
    struct channels below = split(load(out));
    store(out, joined(mixed(below, opaque ? split(above) : over(above, below), weights)));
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
    return (columns_from(x) >= box.x0) & (columns_from(x) < box.x1);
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
