/* Ink, ready to paint with. */
#pragma once

#include "gfx/kernels/vector/blending.h"

/* Most ink is one colour, which need not be prepared again for each row. */
struct brush {
    const struct ink *ink;
    struct coat flat;
    bool opaque, is_flat;
};

INLINE struct brush brush_of(const struct ink *ink, bool opaque, bool is_flat)
{
    return (struct brush){ink, coat_of(ink_pixels(ink, 0)), opaque, is_flat};
}

/* Compiles `call` for each kind of `brush`, so that its loops need not ask which it is. */
#define WITH_BRUSH(ink, brush, call)                                                               \
    do {                                                                                           \
        if ((ink)->row_mask != 0 && (ink)->opaque) {                                               \
            const struct brush brush = brush_of(ink, true, false);                                 \
            call;                                                                                  \
        } else if ((ink)->row_mask != 0) {                                                         \
            const struct brush brush = brush_of(ink, false, false);                                \
            call;                                                                                  \
        } else if ((ink)->opaque) {                                                                \
            const struct brush brush = brush_of(ink, true, true);                                  \
            call;                                                                                  \
        } else {                                                                                   \
            const struct brush brush = brush_of(ink, false, true);                                 \
            call;                                                                                  \
        }                                                                                          \
    } while (0)

INLINE struct coat brush_coat(const struct brush *brush, int y)
{
    return brush->is_flat ? brush->flat : coat_of(ink_pixels(brush->ink, y));
}

INLINE void dab(uint32_t *out, int y, const struct brush *brush, halves weights)
{
    blend_into(out, brush_coat(brush, y).colour, brush->opaque, weights);
}
