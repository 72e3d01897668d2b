/* The pieces that twists bring, and what flies out of them. */
#pragma once

#include "ui/scene.h"

/* Each is a sprite_painter. Ice is clear, and goes over a tile. */
void paint_rainbow(struct scene *scene, struct rect area, const void *unused);
void paint_ice(struct scene *scene, struct rect area, const void *unused);
void paint_stone(struct scene *scene, struct rect area, const void *unused);

/* `t` runs from 0 to 1. */
void draw_rainbow_burst(struct scene *scene, struct rect cell, float t);
void draw_ice_shards(struct scene *scene, struct rect cell, float t);
void draw_rubble(struct scene *scene, struct rect cell, float t);
