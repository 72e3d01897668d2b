#include "base/colour.h"

#include "base/util.h"

#include <math.h>
#include <stdatomic.h>

static float channel(argb colour, int shift)
{
    return (float)(colour >> shift & 255);
}

argb colour_faded(argb colour, float opacity)
{
    return (colour & 0xffffff) | (argb)round_int(channel(colour, 24) * clamp_unit(opacity)) << 24;
}

argb colour_mix(argb from, argb to, float amount)
{
    argb mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float level = lerp(channel(from, shift), channel(to, shift), clamp_unit(amount));
        mixed |= (argb)round_int(level) << shift;
    }
    return mixed;
}

argb colour_deepened(argb colour, float amount)
{
    argb squared = colour & BLACK;
    for (int shift = 0; shift < 24; shift += 8) {
        float level = channel(colour, shift);
        squared |= (argb)round_int(level * lerp(0.12f, 0.72f, level / 255)) << shift;
    }
    return colour_mix(colour, squared, amount);
}

static float linear_light(argb colour, int shift)
{
    /* Each frame asks for it hundreds of times. Threads that race here store the same value. */
    static _Atomic float known[256];
    float light = atomic_load_explicit(&known[colour >> shift & 255], memory_order_relaxed);
    if (light == 0) {
        float level = channel(colour, shift) / 255;
        light = level <= 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
        atomic_store_explicit(&known[colour >> shift & 255], light, memory_order_relaxed);
    }
    return light;
}

static float luminance(argb colour)
{
    return 0.2126f * linear_light(colour, 16) + 0.7152f * linear_light(colour, 8) +
           0.0722f * linear_light(colour, 0);
}

float colour_contrast(argb a, argb b)
{
    float ratio = (luminance(a) + 0.05f) / (luminance(b) + 0.05f);
    return max_float(ratio, 1 / ratio);
}

argb colour_readable(argb background, argb ink, argb other_ink)
{
    return colour_contrast(background, ink) >= colour_contrast(background, other_ink) ? ink
                                                                                      : other_ink;
}

argb colour_set_off(argb colour, argb ink)
{
    argb extreme = colour_readable(ink, BLACK, WHITE);
    argb moved = colour;
    for (int step = 1; step <= 10 && colour_contrast(moved, ink) < 4.5f; step++)
        moved = colour_mix(colour, extreme, (float)step / 10);
    return moved;
}

argb colour_as_light(argb colour)
{
    while (luminance(colour) < 0.5f)
        colour = colour_mix(colour, WHITE, 0.15f);
    return colour;
}

uint32_t colour_premultiplied(argb colour)
{
    uint32_t alpha = colour >> 24;
    uint32_t pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= ((colour >> shift & 255) * alpha + 127) / 255 << shift;
    return pixel;
}

argb colour_unpremultiplied(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    argb colour = alpha << 24;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8)
        colour |= (pixel >> shift & 255) * 255 / alpha << shift;
    return colour;
}
