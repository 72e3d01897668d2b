/* The [cards] section of a theme. */
#pragma once

#include "ui/theme.h"

struct cards_look {
    argb colour;
};

extern const struct setting_section cards_look_section;
