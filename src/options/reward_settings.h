#pragma once

#include "config/settings.h"

struct reward_settings {
    struct text_value picture;
    int stars;
    int per_day; /* 0 is no limit */
};

extern const struct setting_section reward_section;
