/* The shape that goes with each colour, so that colour is never the only cue. */
#pragma once

#include "ui/scene.h"

argb symbol_ink(const struct scene *scene, argb liquid);
/* Each radius makes a sprite, so animate it with `scale`. */
void draw_colour_symbol(struct scene *scene, int colour, argb liquid, struct point centre,
                        float radius, float scale);
/* With no sprite. */
void trace_colour_symbol(struct canvas *canvas, int colour, argb ink, struct point centre,
                         float radius);
