#pragma once

#include "config/settings.h"

struct brand_settings {
    struct text_value title, logo;
    argb accent;
    struct text_value background; /* empty for auto, "#rrggbb", or a path */
    struct text_value font, theme;
};

/* A colour or a picture. */
extern const struct setting_type background_setting;
extern const struct setting_section brand_section;

/* Appends the path of the operator's theme.ini. Returns false if the theme is built in. */
bool brand_theme_file(const struct settings *settings, struct buffer *path);
/* The background if it is a colour, and else 0. */
argb brand_backdrop(const struct brand_settings *brand);
