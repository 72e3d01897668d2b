/* The kernels for any vector unit. The including file has included vector_types.h and defined:
 *   over_255      divides each half by 255, rounding to nearest
 *   load_bytes    LANES bytes, one to a pixel
 *   all_zero      whether no bit is set
 *   clamp_floats  to 0…high, NaN giving 0
 *   load_pairs    the pixel at each offset, and the one after it */
#pragma once

#include "gfx/kernels/kernels.h"
#include "gfx/kernels/pixel.h"

INLINE halves even_bytes(pixels value)
{
    return (halves)value & 255;
}

INLINE halves odd_bytes(pixels value)
{
    return (halves)value >> 8;
}

INLINE halves in_both_halves(pixels amounts)
{
    return (halves)(amounts | amounts << 16);
}

INLINE pixels scale(pixels value, halves amount)
{
    return (pixels)(over_255(even_bytes(value) * amount) | over_255(odd_bytes(value) * amount)
                                                               << 8);
}

INLINE pixels over(pixels above, pixels below)
{
    return above + scale(below, in_both_halves(~above >> 24));
}

static void fill(uint32_t *out, int count, uint32_t pixel)
{
    if (count < LANES) {
        for (int i = 0; i < count; i++)
            out[i] = pixel;
        return;
    }
    /* The ends overlap the middle, whose stores are aligned. */
    pixels value = splat(pixel);
    store(out, value);
    int i = (int)(-((uintptr_t)out / 4) % LANES);
    for (; i + 2 * LANES <= count; i += 2 * LANES) {
        store(out + i, value);
        store(out + i + LANES, value);
    }
    if (i + LANES <= count)
        store(out + i, value);
    store(out + count - LANES, value);
}

static void fill_pattern(uint32_t *out, int count, const uint32_t pattern[4])
{
    pixels value = {0};
    for (int lane = 0; lane < LANES; lane++)
        value[lane] = pattern[lane % 4];
    int i = 0;
    for (; i + LANES <= count; i += LANES)
        store(out + i, value);
    for (; i < count; i++)
        out[i] = pattern[i % 4];
}

/* Stores VECTOR(i) along the span, or SINGLE(i) along a short one. The last vector overlaps the one
 * before it, so it is computed first, from pixels that are still unchanged. */
#define FOR_SPAN(out, count, VECTOR, SINGLE)                                                       \
    do {                                                                                           \
        if ((count) < LANES) {                                                                     \
            for (int i = 0; i < (count); i++)                                                      \
                (out)[i] = (SINGLE);                                                               \
            break;                                                                                 \
        }                                                                                          \
        int last = -LANES + (count);                                                               \
        int i = last;                                                                              \
        pixels end = (VECTOR);                                                                     \
        for (i = 0; i < last; i += LANES)                                                          \
            store((out) + i, (VECTOR));                                                            \
        store((out) + last, end);                                                                  \
    } while (0)

static void blend(uint32_t *out, int count, uint32_t pixel)
{
    pixels above = splat(pixel);
    FOR_SPAN(out, count, over(above, load(out + i)), pixel_over(pixel, out[i]));
}

INLINE pixels masked_over(pixels above, const uint8_t *mask, pixels below)
{
    return over(scale(above, in_both_halves(load_bytes(mask))), below);
}

static void blend_mask(uint32_t *out, int count, uint32_t pixel, const uint8_t *mask)
{
    pixels above = splat(pixel);
    FOR_SPAN(out, count, masked_over(above, mask + i, load(out + i)),
             pixel_over(pixel_scale(pixel, mask[i]), out[i]));
}

INLINE pixels sprite_over(pixels above, const uint32_t *below)
{
    return all_zero(~above >> 24) ? above : over(above, load(below));
}

static void blend_image(uint32_t *out, int count, const uint32_t *source, unsigned opacity)
{
    halves amount = in_both_halves(splat(opacity));
    if (opacity == 255)
        FOR_SPAN(out, count, sprite_over(load(source + i), out + i), pixel_over(source[i], out[i]));
    else
        FOR_SPAN(out, count, over(scale(load(source + i), amount), load(out + i)),
                 pixel_over(pixel_scale(source[i], opacity), out[i]));
}

INLINE pixels mixed(pixels from, pixels to, halves amount)
{
    halves rest = 255 - amount;
    return (pixels)(over_255(even_bytes(from) * rest + even_bytes(to) * amount) |
                    over_255(odd_bytes(from) * rest + odd_bytes(to) * amount) << 8);
}

static void mix(uint32_t *out, int count, const uint32_t *from, const uint32_t *to, unsigned amount)
{
    halves amounts = in_both_halves(splat(amount));
    FOR_SPAN(out, count, mixed(load(from + i), load(to + i), amounts),
             pixel_mix(from[i], to[i], amount));
}

/* from × 256 + (to - from) × weight is in range, though the steps wrap. */
INLINE halves interpolated(halves from, halves to, halves weight)
{
    return ((from << 8) + (to - from) * weight + 128) >> 8;
}

INLINE integers sample_positions(floats position, int size)
{
    return __builtin_convertvector(clamp_floats(position * 256 + 128.5f, (float)(size + 1) * 256),
                                   integers);
}

INLINE pixels sampled(int x, const struct image *image, const struct sampling *sampling)
{
    floats at = {0};
    for (int lane = 0; lane < LANES; lane++)
        at[lane] = (float)lane;
    at += (float)x;
    floats depth = 1 / (sampling->w + sampling->dw * at);
    integers u = sample_positions((sampling->u + sampling->du * at) * depth, image->width);
    integers v = sample_positions((sampling->v + sampling->dv * at) * depth, image->height);
    integers offsets = (v >> 8) * (int)image->stride + (u >> 8);
    halves across = in_both_halves((pixels)u & 255);
    halves down = in_both_halves((pixels)v & 255);

    pixels upper[2];
    pixels lower[2];
    load_pairs(image_row(image, -1) - 1, offsets, upper);
    load_pairs(image_row(image, 0) - 1, offsets, lower);
    halves even =
        interpolated(interpolated(even_bytes(upper[0]), even_bytes(upper[1]), across),
                     interpolated(even_bytes(lower[0]), even_bytes(lower[1]), across), down);
    halves odd = interpolated(interpolated(odd_bytes(upper[0]), odd_bytes(upper[1]), across),
                              interpolated(odd_bytes(lower[0]), odd_bytes(lower[1]), across), down);
    return (pixels)(even | odd << 8);
}

static void sample(uint32_t *out, int count, int x, const struct image *image,
                   const struct sampling *sampling)
{
    if (count < LANES) {
        scalar_kernels.sample(out, count, x, image, sampling);
        return;
    }
    /* Copies, which the compiler knows that the stores cannot change. */
    const struct image source = *image;
    const struct sampling walk = *sampling;
    for (int i = 0; i < count; i += LANES) {
        int start = min_int(i, count - LANES);
        store(out + start, sampled(x + start, &source, &walk));
    }
}

#define VECTOR_KERNELS(name)                                                                       \
    {                                                                                              \
        name, fill, fill_pattern, blend, blend_mask, blend_image, mix, sample                      \
    }
