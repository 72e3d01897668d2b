/* Arithmetic on one premultiplied pixel, two channels at a time. The vector kernels match it. */
#pragma once

#include <stdint.h>

#define EVEN_BYTES 0x00ff00ffu

enum { FULL_WEIGHT = 256 };

static inline int byte_weight(uint32_t byte)
{
    return (int)(byte + (byte >> 7));
}

static inline uint32_t pixel_mix(uint32_t from, uint32_t to, int weight)
{
    uint32_t part = (uint32_t)weight;
    uint32_t rest = FULL_WEIGHT - part;
    uint32_t even = (from & EVEN_BYTES) * rest + (to & EVEN_BYTES) * part + 0x00800080u;
    uint32_t odd = (from >> 8 & EVEN_BYTES) * rest + (to >> 8 & EVEN_BYTES) * part + 0x00800080u;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

static inline uint32_t pixel_over(uint32_t above, uint32_t below)
{
    return above + pixel_mix(below, 0, byte_weight(above >> 24));
}

static inline uint32_t pixel_blend(uint32_t above, uint32_t below, int weight)
{
    if (weight == 0)
        return below;
    uint32_t covered = above >> 24 == 255 ? above : pixel_over(above, below);
    return weight == FULL_WEIGHT ? covered : pixel_mix(below, covered, weight);
}

/* What is added before rounding down, in 256ths. It depends on the place alone, so it cannot
 * shimmer. */
static inline uint32_t dither_nudge(int x, int y)
{
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return order[y & 3][x & 3] * 16u + 8;
}

/* 249 / 2048 stands for 31 / 255, and 253 / 1024 for 63 / 255: both keep to 16 bits. */
static inline uint16_t pixel_rgb565(uint32_t pixel, uint32_t nudge)
{
    uint32_t red = ((pixel >> 16 & 255) * 249 + nudge * 8) >> 11;
    uint32_t green = ((pixel >> 8 & 255) * 253 + nudge * 4) >> 10;
    uint32_t blue = ((pixel & 255) * 249 + nudge * 8) >> 11;
    return (uint16_t)(red << 11 | green << 5 | blue);
}
