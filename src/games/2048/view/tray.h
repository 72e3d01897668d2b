/* The wooden tray that the tiles lie in. */
#pragma once

#include "games/2048/view/layout.h"
#include "ui/scene.h"

void draw_tray(struct scene *scene, const struct tile_layout *layout);
/* Lights the wall that a hint points to, with arrows on it; `light` runs from 0 to 1. */
void draw_lit_wall(struct scene *scene, const struct tile_layout *layout, enum direction wall,
                   float light);
