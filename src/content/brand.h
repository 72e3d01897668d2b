/* The operator's logo, reward and theme. */
#pragma once

#include "content/theme_loader.h"
#include "ui/ui_scale.h"

struct brand {
    struct picture *logo, *reward; /* NULL for none */
    struct theme *theme;           /* with the operator's accent and background in it */
};

/* What to ask the picture cache for. */
struct picture_request brand_logo_request(const char *path, const struct ui_scale *scale);
struct picture_request brand_reward_request(const char *path, const struct ui_scale *scale);
struct picture_request brand_background_request(const char *path, const struct ui_scale *scale);
