/* The [bottles] section of a theme. */
#pragma once

#include "ui/theme.h"

struct bottles_look {
    struct colour_list liquids;
    argb glass, tint, cork, shelf, hidden, curtain, ice;
};

extern const struct setting_section bottles_look_section;
