/* One tile: a thick, glossy block with its number, and its picture if the theme has one. */
#pragma once

#include "ui/scene.h"

float tile_radius(float side);
/* Each size of `square` makes a sprite, so animate it with the canvas's transform. */
void draw_tile(struct scene *scene, struct rect square, int power, float opacity);
/* For the game's tab. */
void draw_tile_icon(struct scene *scene, struct rect square);
