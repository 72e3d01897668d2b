/* Touch calibration: four marks to measure the panel, and a fifth to check the result. It has no
 * buttons, so it works however wrong touch is. */
#pragma once

#include "base/phrase.h"
#include "ui/screen.h"

enum { CORNER_MARKS = 4 };

struct calibration {
    struct screen screen;
    struct screen_size size;
    struct rect visible;
    int step;
    struct point taps[CORNER_MARKS + 1];
    bool pressed;
    int finger;
    msec stepped_at, touched_at;
    struct phrase result; /* for its event to point to */
};

extern const struct screen_type calibration_screen_type;

/* Whether the settings ask for it. It then waits for the first touch however long that takes. */
bool calibration_is_required(const struct context *context);
