/* The last stage of a land lies on a mat of its own shape, which fills with stars. */
#pragma once

#include "games/memory/view/card_view.h"

/* It has the colour of `player`, unless that is -1. */
void showpiece_draw_mat(const struct card_grid *grid, const struct card_view *cards, int count,
                        int player, struct scene *scene);
