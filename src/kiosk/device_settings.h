/* The sections of the INI file that the platform reads. */
#pragma once

#include "config/settings.h"

enum rotation { ROTATION_AUTO, ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270 };
enum colour_depth { DEPTH_AUTO, DEPTH_16, DEPTH_24 };

struct mode_choice {
    int width, height, rate; /* 0 is any */
};

struct display_settings {
    struct text_value device, connector; /* empty is auto */
    struct mode_choice mode;
    int rotation, colour_depth;
    int diagonal; /* in tenths of an inch; 0 is auto */
    int max_fps;
};

extern const struct setting_section display_section;
