/* The loops that touch pixels, one table for each kind of CPU. All give the same bytes.
 *
 * Pixels are premultiplied, and weights run from 0 to FULL_WEIGHT. A kernel may read, and write
 * back unchanged, the whole of each aligned GROUP of pixels that its box touches. */
#pragma once

#include "gfx/damage.h"
#include "gfx/display_list.h"
#include "gfx/ink.h"
#include "gfx/kernels/areas.h"
#include "gfx/kernels/pixel.h"

enum { GROUP = 8 };

struct outline {
    const struct slant *slants;
    int count;
};

/* Pixels that are likely to be painted soon. */
struct stretch {
    const uint32_t *next, *end;
};

/* Rows of pixels, which a negative stride walks upwards. */
struct block {
    const uint32_t *pixels;
    ptrdiff_t stride;
    int width, height;
};

struct kernels {
    const char *name;
    void (*fill)(const struct image *target, struct box box, const struct ink *ink, int weight);
    /* `coverage` is that of the box's first pixel. */
    void (*blend_mask)(const struct image *target, struct box box, const struct ink *ink,
                       const uint8_t *coverage, ptrdiff_t pitch);
    /* In a box at most CELL_HEIGHT high. */
    void (*blend_rounded)(const struct image *target, struct box box, const struct ink *ink,
                          const struct rounded_shape *shape);
    /* The box is whole groups wide, and holds all of the outline's rows in its band. The kernel may
     * write back, unchanged, the rest of each aligned eight rows, and fetch some of `ahead`. */
    void (*blend_path)(const struct image *target, struct box box, const struct ink *ink,
                       struct outline outline, struct areas *areas, struct stretch *ahead);
    /* The source's origin lies at x, y. */
    void (*blend_image)(const struct image *target, struct box box, const struct image *source,
                        int x, int y, int weight);
    /* Bilinear, in a box at most CELL_HEIGHT high. */
    void (*blend_warped)(const struct image *target, struct box box, const struct image *source,
                         const struct projection *from_screen, int weight);

    /* Each of these five writes rows `pitch` bytes apart, and nothing beyond them. */
    void (*cross_fade)(void *out, ptrdiff_t pitch, struct block from, struct block to, int weight);
    void (*transpose)(void *out, ptrdiff_t pitch, struct block in);
    void (*mirror)(void *out, ptrdiff_t pitch, struct block in);
    /* To a display's buffer, past the CPU's cache where that is possible. */
    void (*send)(void *out, ptrdiff_t pitch, struct block in);
    /* The dither's pattern starts at the block's first pixel. */
    void (*send_rgb565)(void *out, ptrdiff_t pitch, struct block in);
    /* Returns once all that was sent is in memory. */
    void (*finish_sending)(void);
};

/* The tables that this CPU can run, fastest first and the scalar reference last, then NULL. */
const struct kernels *kernels_available(int index);

extern const struct kernels scalar_kernels, sse2_kernels, avx2_kernels, neon_kernels;

/* The part of `block` from column `x` and row `y` on. */
static inline struct block block_from(struct block block, int x, int y)
{
    return (struct block){block.pixels + y * block.stride + x, block.stride, block.width - x,
                          block.height - y};
}

static inline void *row_at(void *first, ptrdiff_t pitch, int y)
{
    return (char *)first + y * pitch;
}

/* How far the centre of a pixel's column or row lies outside `length` from `start`. */
static inline float pixel_beyond(int at, float start, float length)
{
    float centre = (float)at + 0.5f;
    return max_float(max_float(start - centre, centre - (start + length)), 0);
}

/* At `dx`, `dy` from the core. An S-curve is close to a Gaussian blur; a sharp edge is a ramp. */
static inline int rounded_weight(const struct rounded_shape *shape, float dx, float dy)
{
    float distance = sqrtf(dx * dx + dy * dy) - shape->radius;
    float ramp = clamp_unit(0.5f - distance * (0.5f / shape->blur));
    if (shape->blur > SHARP)
        ramp = ramp * ramp * (3 - 2 * ramp);
    return (int)(ramp * FULL_WEIGHT + 0.5f);
}

/* In 256ths of a pixel from the centre of the border pixel before the image. */
static inline int sample_position(float position, int size)
{
    return (int)clamp_float(position * 256 + 128.5f, 0, (float)(size + 1) * 256);
}

/* One of a projection's three sums in row `y`, less the part that depends on x. */
static inline float projected_row(const struct projection *map, int sum, int y)
{
    return map->terms[sum][1] * ((float)y + 0.5f) + map->terms[sum][2];
}
