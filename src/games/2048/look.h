/* The [tiles] section of a theme, and the colours that follow from it. */
#pragma once

#include "ui/theme.h"

struct tiles_look {
    argb frame, board, ice, stone;
    struct colour_list colours, rainbow;
    struct picture_list pictures, creatures;
};

extern const struct setting_section tiles_look_section;

static inline const struct tiles_look *tiles_look_of(const struct theme *theme)
{
    return theme_values(theme, &tiles_look_section);
}

struct tile_colours {
    argb face, side;
    argb digits;
    argb outline; /* 0 where the digits stand out from the face without one */
};

struct tile_colours tile_colours(const struct tiles_look *look, int power);
/* The same hue, so pale that its black digits have a contrast of 7 to 1. */
struct tile_colours tile_stark_colours(const struct tiles_look *look, int power);
/* NULL for a tile that has only its number. */
const struct picture *tile_picture(const struct tiles_look *look, int power, bool creatures);
