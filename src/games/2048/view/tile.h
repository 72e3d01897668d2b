/* One tile: a thick, glossy block with its number, and its picture if the theme has one. */
#pragma once

#include "games/2048/look.h"
#include "ui/scene.h"

struct tile {
    int power;
    bool has_creature;
    bool hides_number; /* if it has a picture */
};

float tile_radius(float side);
/* For a sprite_painter: a tile with nothing on it. Returns its top face. */
struct rect paint_tile_block(struct scene *scene, struct rect square, struct tile_colours colours);
void paint_tile_gloss(struct canvas *canvas, struct rect face);
/* Each size of `square` makes a sprite, so animate it with the canvas's transform. */
void draw_tile(struct scene *scene, struct rect square, struct tile tile, float opacity);
/* A stop of the trail. Until it is lit it shows only its number. */
void draw_tile_stop(struct scene *scene, struct rect square, struct tile tile, float lit);
/* For the game's tab. */
void draw_tile_icon(struct scene *scene, struct rect square);
