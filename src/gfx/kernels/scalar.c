/* The reference: what every other table must equal, and the fallback on other CPUs. */
#include "gfx/kernels/kernels.h"

#include <string.h>

static inline void blend_ink(const struct image *target, int x, int y, const struct ink *ink,
                             int weight)
{
    uint32_t *out = image_row(target, y) + x;
    *out = pixel_blend(ink_row(ink, y)[x & 3], *out, weight);
}

static void fill(const struct image *target, struct box box, const struct ink *ink, int weight)
{
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        const uint32_t *colours = ink_row(ink, y);
        if (ink->opaque && weight == FULL_WEIGHT)
            for (int x = box.x0; x < box.x1; x++)
                out[x] = colours[x & 3];
        else
            for (int x = box.x0; x < box.x1; x++)
                out[x] = pixel_blend(colours[x & 3], out[x], weight);
    }
}

static void blend_mask(const struct image *target, struct box box, const struct ink *ink,
                       const uint8_t *coverage, ptrdiff_t pitch)
{
    for (int y = box.y0; y < box.y1; y++, coverage += pitch)
        for (int x = box.x0; x < box.x1; x++)
            blend_ink(target, x, y, ink, byte_weight(coverage[x - box.x0]));
}

static void blend_rounded(const struct image *target, struct box box, const struct ink *ink,
                          const struct rounded_shape *shape)
{
    struct rect core = shape->core;
    for (int y = box.y0; y < box.y1; y++)
        for (int x = box.x0; x < box.x1; x++)
            blend_ink(target, x, y, ink,
                      rounded_weight(shape, pixel_beyond(x, core.x, core.w),
                                     pixel_beyond(y, core.y, core.h)));
}

static void blend_stripe(const struct image *target, struct box box, const struct ink *ink,
                         struct stripe *stripe)
{
    int32_t sums[STRIPE_HEIGHT] = {0};
    for (int group = 0; group < stripe->words * 64 || group * GROUP < box.x1; group++) {
        bool touched = stripe->touched[group / 64] >> group % 64 & 1;
        bool in_box = group * GROUP >= box.x0 && group * GROUP < box.x1;
        for (int row = 0; row < STRIPE_HEIGHT && (touched || in_box); row++) {
            for (int x = group * GROUP; x < (group + 1) * GROUP && (touched || sums[row]); x++) {
                sums[row] += stripe->area[row][x];
                stripe->area[row][x] = 0;
                if (in_box)
                    blend_ink(target, x, box.y0 + row, ink, area_weight(sums[row]));
            }
        }
    }
    memset(stripe->touched, 0, sizeof(stripe->touched));
    stripe->words = 0;
}

static void blend_image(const struct image *target, struct box box, const struct image *source,
                        int left, int top, int weight)
{
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        const uint32_t *in = image_row(source, y - top);
        for (int x = box.x0; x < box.x1; x++)
            out[x] = source->opaque ? pixel_mix(out[x], in[x - left], weight)
                                    : pixel_blend(in[x - left], out[x], weight);
    }
}

static uint32_t sample(const struct image *source, const struct projection *map, int x, int y)
{
    float sums[3];
    for (int i = 0; i < 3; i++)
        sums[i] = map->terms[i][0] * ((float)x + 0.5f) + projected_row(map, i, y);
    float depth = 1 / sums[2];
    int u = sample_position(sums[0] * depth, source->width);
    int v = sample_position(sums[1] * depth, source->height);
    const uint32_t *upper = image_row(source, (v >> 8) - 1) + (u >> 8) - 1;
    const uint32_t *lower = upper + source->stride;
    return pixel_mix(pixel_mix(upper[0], upper[1], u & 255), pixel_mix(lower[0], lower[1], u & 255),
                     v & 255);
}

static void blend_warped(const struct image *target, struct box box, const struct image *source,
                         const struct projection *from_screen, int weight)
{
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        for (int x = box.x0; x < box.x1; x++)
            out[x] = pixel_blend(sample(source, from_screen, x, y), out[x], weight);
    }
}

static void transpose(void *out, ptrdiff_t pitch, struct block in)
{
    for (int x = 0; x < in.width; x++)
        for (int y = 0; y < in.height; y++)
            ((uint32_t *)row_at(out, pitch, x))[y] = in.pixels[y * in.stride + x];
}

static void mirror(void *out, ptrdiff_t pitch, struct block in)
{
    for (int y = 0; y < in.height; y++)
        for (int x = 0; x < in.width; x++)
            ((uint32_t *)row_at(out, pitch, y))[in.width - 1 - x] = in.pixels[y * in.stride + x];
}

static void send(void *out, ptrdiff_t pitch, struct block in)
{
    for (int y = 0; y < in.height; y++)
        memcpy(row_at(out, pitch, y), in.pixels + y * in.stride, (size_t)in.width * 4);
}

static void send_rgb565(void *out, ptrdiff_t pitch, struct block in)
{
    for (int y = 0; y < in.height; y++)
        for (int x = 0; x < in.width; x++)
            ((uint16_t *)row_at(out, pitch, y))[x] =
                pixel_rgb565(in.pixels[y * in.stride + x], dither_nudge(x, y));
}

static void finish_sending(void)
{
}

const struct kernels scalar_kernels = {
    "scalar",     fill,      blend_mask, blend_rounded, blend_stripe, blend_image,
    blend_warped, transpose, mirror,     send,          send_rgb565,  finish_sending,
};
