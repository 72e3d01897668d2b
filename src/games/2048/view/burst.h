/* What flies out of a merge. All of it ends by itself. */
#pragma once

#include "games/2048/view/animation.h"
#include "games/2048/view/layout.h"

/* From this tile on, a merge has sparks and a sound of its own. */
enum { BURSTING_POWER = 6 };

/* Drops, a ring and sparks for each of the move's merges, more for higher tiles. */
void draw_bursts(struct scene *scene, const struct tile_layout *layout,
                 const struct shown_move *move);
/* What the twists' pieces did in the move, over the tiles. */
void draw_twists_acts(struct scene *scene, const struct tile_layout *layout,
                      const struct shown_move *move);
/* The move's "+N". It keeps between two rows of numbers, and goes early once the tiles move again
 * at `moved_on`. */
void draw_gain(struct scene *scene, const struct tile_layout *layout, const struct shown_move *move,
               msec moved_on);
