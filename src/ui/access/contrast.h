/* The look for a player who asks for contrast: the theme's colours, pushed towards black or white.
 * Views draw with these in place of the theme's, so they need no code of their own. */
#pragma once

#include "ui/theme.h"

struct contrast_look {
    struct theme_colours colours;
    struct world world;
};

void contrast_derive(struct contrast_look *look, const struct theme_colours *colours,
                     const struct world *world);
/* Black or white, whichever reads better on `background`. */
argb contrast_ink(argb background);
/* The nearest colour on which its ink has a contrast of over 7 to 1. */
argb contrast_ground(argb colour);
