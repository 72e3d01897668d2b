/* The loops that touch pixels, one table for each kind of CPU. All give the same bytes. */
#pragma once

#include "gfx/image.h"

/* Pixel x of a row shows the image at ((u + du x) / (w + dw x), (v + dv x) / (w + dw x)). */
struct sampling {
    float u, v, w, du, dv, dw;
};

/* Pixels are premultiplied; opacities, masks and amounts run from 0 to 255. */
struct kernels {
    const char *name;
    void (*fill)(uint32_t *out, int count, uint32_t pixel);
    /* Repeats four pixels: how gradients are dithered. */
    void (*fill_pattern)(uint32_t *out, int count, const uint32_t pattern[4]);
    void (*blend)(uint32_t *out, int count, uint32_t pixel);
    void (*blend_mask)(uint32_t *out, int count, uint32_t pixel, const uint8_t *mask);
    void (*blend_image)(uint32_t *out, int count, const uint32_t *source, unsigned opacity);
    /* out = from + (to - from) × amount. `out` may be either of the two. */
    void (*mix)(uint32_t *out, int count, const uint32_t *from, const uint32_t *to,
                unsigned amount);
    /* Bilinear, for pixels `x` onwards. */
    void (*sample)(uint32_t *out, int count, int x, const struct image *image,
                   const struct sampling *sampling);
};

/* The tables that this CPU can run, fastest first. The last is the scalar reference; NULL follows.
 */
const struct kernels *kernels_available(int index);

extern const struct kernels scalar_kernels, sse2_kernels, avx2_kernels;
