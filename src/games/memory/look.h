/* The [cards] section of a theme. */
#pragma once

#include "ui/theme.h"

struct cards_look {
    argb colour; /* 0 leaves it to the deck */
    struct theme_picture back;
    argb face, edge, bubble;
};

extern const struct setting_section cards_look_section;

static inline const struct cards_look *cards_look_of(const struct theme *theme)
{
    return theme_values(theme, &cards_look_section);
}
