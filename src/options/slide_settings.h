#pragma once

#include "config/settings.h"
#include "content/slides.h"

struct slide_settings {
    struct text_value folder;
    msec each;
};

extern const struct setting_section slides_section;

struct slides settings_list_slides(const struct settings *settings, struct faults *faults);
