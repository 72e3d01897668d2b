/* Whose turn it is, with two players. */
#pragma once

#include "games/memory/view/grid.h"
#include "ui/scene.h"

enum { PASSING_TIME = 1100 };

struct turns {
    int player; /* or -1 */
    bool has_robot;
};

void draw_trays(struct scene *scene, const struct card_grid *grid, struct turns turns);
/* Around the cards, in the colour of the one who plays. */
void draw_players_frame(struct scene *scene, const struct card_grid *grid, struct turns turns);
/* That player's animal, for a moment, in the middle of the cards. */
void draw_passing(struct scene *scene, struct rect block, struct turns turns, msec since);
