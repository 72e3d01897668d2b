/* The goal of a board with twists, without words: its tile, and a bar that fills towards it or a
 * token for each move that is left. */
#pragma once

#include "games/2048/view/tile.h"

struct plaque {
    int goal; /* 0 where there is no plaque */
    int moves_allowed, moves_left;
    struct tween progress;
    msec spent_at, won_at;
};

struct plaque plaque_for(int goal, int moves_allowed);
void plaque_update(struct plaque *plaque, float progress, int moves_left, msec now);
/* `style` is that of the board's tiles. */
void draw_plaque(struct scene *scene, const struct plaque *plaque, struct rect room,
                 struct tile style);
