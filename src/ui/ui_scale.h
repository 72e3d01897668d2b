/* How large things should be on this screen. */
#pragma once

#include "base/geometry.h"

#define SMALLEST_TARGET 32.0f

struct ui_scale {
    struct rect screen;
    float unit;       /* pixels for each pixel of a design at 1280 × 720 */
    float text_unit;  /* the same, but never so small that text cannot be read */
    float millimetre; /* in pixels */
    float key;        /* a button's height */
    float gap;        /* between buttons */
    float margin;     /* at the screen's edge */
    bool key_words;   /* whether buttons have room for a word under the icon */
};

/* `diagonal` is in inches; 0 guesses it from the number of pixels. */
struct ui_scale ui_scale_for(int width, int height, float diagonal);
