#pragma once

#include "base/geometry.h"

enum { SMALLEST_SCREEN_SIDE = 64 };

struct screen_size {
    int width, height; /* upright */
    float diagonal;    /* in inches; 0 if unknown */
    int quarter_turns; /* clockwise, that the picture gets on its way to the panel */
};

/* From a touch panel's coordinates, 0 to 1 across the unturned screen, to upright pixels. */
static inline struct transform panel_to_screen(struct screen_size size)
{
    float w = (float)size.width;
    float h = (float)size.height;
    const struct transform turns[] = {
        {w, 0, 0, h, 0, 0}, {0, w, -h, 0, 0, h}, {-w, 0, 0, -h, w, h}, {0, -w, h, 0, w, 0}};
    return turns[size.quarter_turns];
}
