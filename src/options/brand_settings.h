#pragma once

#include "config/settings.h"

struct brand_settings {
    struct text_value title, logo;
    argb accent;
    struct text_value background; /* empty for auto, "#rrggbb", or a path */
    struct text_value font;
};

extern const struct setting_section brand_section;
