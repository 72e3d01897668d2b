/* A tray that follows the shape of a board with holes. `holes` has a bit for each. */
#pragma once

#include "games/2048/view/layout.h"
#include "ui/scene.h"

/* The frame and the floor, without the cells. */
void draw_shaped_frame(struct scene *scene, const struct tile_layout *layout, uint64_t holes);
/* Whether the board ends on that side of one of its cells. */
bool is_board_edge(int size, uint64_t holes, int cell, enum direction side);
