/* The simulated players of 2048, for any deal. */
#pragma once

#include "games/2048/deal.h"
#include "unit/support/climbers.h"

struct tile_run {
    float seconds; /* PATIENCE if it gave up */
    int slides;
};

/* Under the default settings. */
struct tile_deal deal_usual_tiles(struct deal deal, enum age age);
/* As the ladder deals it: the first stage that has a twist is its lesson. */
struct deal tile_stage_deal(int rung, uint64_t seed);
struct tile_run play_tiles(const struct tile_deal *dealt, enum climber climber, uint64_t seed);
