/* The [tiles] section of a theme. */
#pragma once

#include "ui/theme.h"

struct tiles_look {
    argb board;
};

extern const struct setting_section tiles_look_section;
