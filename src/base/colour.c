#include "base/colour.h"

#include "base/util.h"

#include <math.h>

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

static float linear_light(argb colour, int shift)
{
    float level = channel(colour, shift) / 255;
    return level <= 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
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

uint32_t colour_premultiplied(argb colour)
{
    uint32_t alpha = colour >> 24;
    uint32_t pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= ((colour >> shift & 255) * alpha + 127) / 255 << shift;
    return pixel;
}
