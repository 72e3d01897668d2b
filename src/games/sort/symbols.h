#pragma once

#include "gfx/canvas.h"

/* The shape that goes with a colour, so that colour is never the only cue. */
void draw_colour_symbol(struct canvas *canvas, int colour, struct point centre, float radius,
                        argb ink);
