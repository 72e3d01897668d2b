/* 2048's stages with twists. Plain deals are on the ladder of settings.h, where each rung doubles
 * the goal. */
#pragma once

#include "games/stage.h"

#include <stdint.h>

struct tile_stage {
    unsigned twists;
    enum level level;
    int goal; /* as a power of two */
    /* The head start is this many tiles: half the goal, a quarter and so on. */
    int chain;
    int par;    /* the most slides that earn three stars */
    int length; /* of a puzzle: the fewest moves that win it */
    /* Rows between slashes. '.' is a cell, '#' a hole, '*' a rainbow and 'o' a stone; a, b, c are
     * the tiles 2, 4, 8, and capitals are in ice. */
    const char *board;
    bool is_hasty; /* its twists' pieces come twice as often */
};

/* For any rung. Every field is filled in, so that it can be dealt with other twists than its own.
 */
struct tile_stage tiles_stage(int rung);
struct tile_stage tiles_daily_stage(void);
unsigned tiles_daily_twists(uint64_t seed);
/* A board with holes, none of them among the four cells of tiles_add_square. */
const char *tiles_any_shape(uint64_t seed);
