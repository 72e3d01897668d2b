/* The exact search for boards that get no new tiles. */
#pragma once

#include "games/2048/rules.h"

struct tile_solution {
    int length; /* the fewest moves; -1 if no way was found */
    enum direction first;
    int work; /* slides that were tried */
};

/* Looks for a way to a tile of `goal` within `most_moves`, and gives up after `most_work`. */
struct tile_solution tiles_solve(const struct tile_grid *grid, int goal, int most_moves,
                                 int most_work);
