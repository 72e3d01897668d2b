/* One tile: a thick, glossy block with its number, and its picture if the theme has one. */
#pragma once

#include "ui/scene.h"

struct tile {
    int power;
    bool has_creature;
    bool hides_number; /* if it has a picture */
};

float tile_radius(float side);
/* Each size of `square` makes a sprite, so animate it with the canvas's transform. */
void draw_tile(struct scene *scene, struct rect square, struct tile tile, float opacity);
/* A stop of the trail. Until it is lit it shows only its number. */
void draw_tile_stop(struct scene *scene, struct rect square, struct tile tile, float lit);
/* For the game's tab. */
void draw_tile_icon(struct scene *scene, struct rect square);
