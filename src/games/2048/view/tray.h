/* The wooden tray that the tiles lie in. */
#pragma once

#include "games/2048/view/layout.h"
#include "ui/scene.h"

/* `holes` has a bit for each cell that the board lacks. With any, the cells ripple in from
 * `dealt_at`. */
void draw_tray(struct scene *scene, const struct tile_layout *layout, uint64_t holes,
               msec dealt_at);
/* Lights the wall that a hint points to, with arrows on it; `light` runs from 0 to 1. */
void draw_lit_wall(struct scene *scene, const struct tile_layout *layout, uint64_t holes,
                   enum direction wall, float light);
