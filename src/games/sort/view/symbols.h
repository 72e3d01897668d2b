#pragma once

#include "ui/scene.h"

/* The shape that goes with a colour, so that colour is never the only cue. Each radius makes a
 * sprite, so animate it with `scale`. */
void draw_colour_symbol(struct scene *scene, int colour, argb liquid, struct point centre,
                        float radius, float scale);
