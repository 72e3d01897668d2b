/* A touch panel's own coordinates run from 0 to 1 across the unturned screen. */
#pragma once

#include "kiosk/kiosk.h"

/* To upright screen pixels. */
static inline struct transform panel_to_screen(struct screen_size size)
{
    float w = (float)size.width;
    float h = (float)size.height;
    const struct transform turns[] = {
        {w, 0, 0, h, 0, 0}, {0, w, -h, 0, 0, h}, {-w, 0, 0, -h, w, h}, {0, -w, h, 0, w, 0}};
    return turns[size.quarter_turns];
}
