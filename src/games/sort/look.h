/* The [bottles] section of a theme. */
#pragma once

#include "ui/theme.h"

struct bottles_look {
    argb glass;
};

extern const struct setting_section bottles_look_section;
