/* The kernels that carry a picture to the display. Ragged ends go to the scalar ones. */
#pragma once

#include "gfx/kernels/vector/blending.h"

static void transpose(void *out, ptrdiff_t pitch, struct block in)
{
    int width = in.width & -4;
    int height = vector_before(in.height);
    for (int y = 0; y < height; y += LANES) {
        for (int x = 0; x < width; x += 4) {
            const uint32_t *first = in.pixels + y * in.stride + x;
            for (int row = 0; row < LANES && x % LINE_PIXELS == 0; row++)
                fetch_ahead(first + row * in.stride, in.width);
            pixels evens[2];
            pixels odds[2];
            pixels columns[4];
            zip(load_fours(first, 4 * in.stride), load_fours(first + 2 * in.stride, 4 * in.stride),
                evens);
            zip(load_fours(first + in.stride, 4 * in.stride),
                load_fours(first + 3 * in.stride, 4 * in.stride), odds);
            zip(evens[0], odds[0], columns);
            zip(evens[1], odds[1], columns + 2);
            for (int i = 0; i < 4; i++)
                store((uint32_t *)row_at(out, pitch, x + i) + y, columns[i]);
        }
    }
    if (width < in.width)
        scalar_kernels.transpose(row_at(out, pitch, width), pitch, block_from(in, width, 0));
    if (height < in.height)
        scalar_kernels.transpose((uint32_t *)out + height, pitch, block_from(in, 0, height));
}

static void mirror(void *out, ptrdiff_t pitch, struct block in)
{
    int width = vector_before(in.width);
    for (int y = 0; y < in.height; y++)
        for (int x = 0; x < width; x += LANES)
            store((uint32_t *)row_at(out, pitch, y) + in.width - LANES - x,
                  reversed(load(in.pixels + y * in.stride + x)));
    if (width < in.width)
        scalar_kernels.mirror(out, pitch, block_from(in, width, 0));
}

INLINE void send_vector(void *to, pixels value, bool aligned)
{
    if (aligned)
        stream(to, value);
    else
        store(to, value);
}

INLINE bool rows_are_aligned(const void *first, ptrdiff_t pitch)
{
    return ((uintptr_t)first | (uintptr_t)pitch) % sizeof(pixels) == 0;
}

static void send(void *out, ptrdiff_t pitch, struct block in)
{
    const bool aligned = rows_are_aligned(out, pitch);
    int width = vector_before(in.width);
    for (int y = 0; y < in.height; y++) {
        const uint32_t *row = in.pixels + y * in.stride;
        for (int x = 0; x < width; x += LANES) {
            fetch_ahead(row + x, in.stride * 4);
            send_vector((uint32_t *)row_at(out, pitch, y) + x, load(row + x), aligned);
        }
    }
    if (width < in.width)
        scalar_kernels.send((uint32_t *)out + width, pitch, block_from(in, width, 0));
}

/* pixel_rgb565, in the lower half of each lane. `nudges` is in both halves. */
INLINE pixels to_rgb565(pixels value, halves nudges)
{
    pixels blue_and_red = (pixels)((split(value).even * 249 + nudges * 8) >> 11);
    pixels green = (pixels)((split(value).odd * 253 + nudges * 4) >> 10);
    return blue_and_red | blue_and_red >> 5 | green << 5;
}

static void send_rgb565(void *out, ptrdiff_t pitch, struct block in)
{
    const bool aligned = rows_are_aligned(out, pitch);
    uint32_t nudges[4][4];
    for (int i = 0; i < 16; i++)
        nudges[i / 4][i % 4] = dither_nudge(i % 4, i / 4) * 0x10001;
    int width = in.width & -2 * LANES;
    for (int y = 0; y < in.height; y++) {
        const uint32_t *row = in.pixels + y * in.stride;
        halves row_nudges = (halves)load_fours(nudges[y % 4], 0);
        for (int x = 0; x < width; x += 2 * LANES) {
            fetch_ahead(row + x, in.stride * 4);
            halves both = narrowed(to_rgb565(load(row + x), row_nudges),
                                   to_rgb565(load(row + x + LANES), row_nudges));
            send_vector((uint16_t *)row_at(out, pitch, y) + x, (pixels)both, aligned);
        }
    }
    if (width < in.width)
        scalar_kernels.send_rgb565((uint16_t *)out + width, pitch, block_from(in, width, 0));
}
