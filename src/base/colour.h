/* Colours as people write them: 0xAARRGGBB, not premultiplied. */
#pragma once

#include <stdint.h>

typedef uint32_t argb;

#define RGB(hex) ((argb)0xff000000u | (argb)(hex))
#define WHITE RGB(0xffffff)
#define BLACK RGB(0x000000)

/* Multiplies the colour's alpha by `opacity`. */
argb colour_faded(argb colour, float opacity);
argb colour_mix(argb from, argb to, float amount);
/* The WCAG 2 contrast ratio, from 1 to 21. */
float colour_contrast(argb a, argb b);
/* Whichever of the two inks reads better on `background`. */
argb colour_readable(argb background, argb ink, argb other_ink);
/* Darker and richer, as paint is in shadow; `amount` runs from 0 to 1. */
argb colour_deepened(argb colour, float amount);
/* Made darker or lighter until `ink` has a contrast of 4.5 to 1 with it. */
argb colour_set_off(argb colour, argb ink);
/* Mixed with white until it shines on a dark backdrop. */
argb colour_as_light(argb colour);
uint32_t colour_premultiplied(argb colour);
argb colour_unpremultiplied(uint32_t pixel);
