/* Arithmetic on one premultiplied pixel, two channels at a time. The vector kernels match it. */
#pragma once

#include <stdint.h>

#define EVEN_BYTES 0x00ff00ffu

/* Divides both 16-bit halves by 255, rounding to nearest. */
static inline uint32_t halves_over_255(uint32_t both)
{
    both += 0x00800080u;
    return (both + (both >> 8 & EVEN_BYTES)) >> 8 & EVEN_BYTES;
}

static inline uint32_t pixel_scale(uint32_t pixel, uint32_t amount)
{
    return halves_over_255((pixel & EVEN_BYTES) * amount) |
           halves_over_255((pixel >> 8 & EVEN_BYTES) * amount) << 8;
}

static inline uint32_t pixel_over(uint32_t above, uint32_t below)
{
    return above + pixel_scale(below, 255 - (above >> 24));
}

static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t amount)
{
    uint32_t rest = 255 - amount;
    return halves_over_255((from & EVEN_BYTES) * rest + (to & EVEN_BYTES) * amount) |
           halves_over_255((from >> 8 & EVEN_BYTES) * rest + (to >> 8 & EVEN_BYTES) * amount) << 8;
}

/* As pixel_mix, with `weight` out of 256. */
static inline uint32_t pixel_interpolate(uint32_t from, uint32_t to, uint32_t weight)
{
    uint32_t rest = 256 - weight;
    uint32_t even = (from & EVEN_BYTES) * rest + (to & EVEN_BYTES) * weight + 0x00800080u;
    uint32_t odd = (from >> 8 & EVEN_BYTES) * rest + (to >> 8 & EVEN_BYTES) * weight + 0x00800080u;
    return (even >> 8 & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}
