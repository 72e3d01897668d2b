/* The ladder with twists. `make ladders` measures it. */
#pragma once

#include "games/memory/view/grid.h"
#include "games/stage.h"

struct memory_stage {
    struct stage stage;
    int cards;
    const struct pattern *pattern; /* of a showpiece, or NULL */
};

/* For any rung, also past RUNGS. */
struct memory_stage memory_stage_at(int rung);

enum { DAILY_CARDS = 18 };

/* They suit any pictures, and play the same on any screen. */
unsigned memory_daily_twists(uint64_t seed);
