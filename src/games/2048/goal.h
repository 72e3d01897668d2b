/* What the trail of a plain board leads to. It begins as the target, and moves on after each win.
 */
#pragma once

#include "games/2048/rules.h"

struct tile_goal {
    int power;
    int start, peak; /* the highest tile when it was set, and since */
    int passed;
    int hints;
    bool has_card; /* the player chose Next for it */
};

/* Does nothing until it has been reached. */
void tile_goal_move_on(struct tile_goal *goal);
/* The last three tiles up to the goal earn one each. Those made before it was set come with it. */
int tile_goal_stars(const struct tile_goal *goal);

/* These two run from 0 to 1. The second is for a board that began with a head start. */
float tiles_progress(const struct tile_grid *grid, int target);
float tiles_progress_from(const struct tile_grid *start, const struct tile_grid *grid, int target);
