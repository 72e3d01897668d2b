/* Draws one bottle. */
#pragma once

#include "games/sort/glass.h"
#include "games/sort/rules.h"
#include "gfx/canvas.h"

struct bottle_style {
    struct glass glass;
    argb colours[MOST_COLOURS];
    bool symbols;
};

struct bottle_look {
    struct point mouth;
    float angle, scale;
    bottle contents;
    float amount;       /* how much of `contents` is there */
    float ripple, beat; /* the waves' height in widths, and their phase */
    float cork;         /* from 0, absent, to 1, pushed in */
    float glow;         /* from 0 to 1 */
    argb glow_colour;
};

void draw_bottle(struct canvas *canvas, const struct bottle_style *style,
                 const struct bottle_look *look);
