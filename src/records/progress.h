/* How far a player has come. It only grows. */
#pragma once

#include "games/registry.h"

/* Of one game. */
struct map_progress {
    int reached;          /* the furthest rung that a win has opened, up to RUNGS */
    uint8_t stars[RUNGS]; /* the most won on each */
    unsigned twists_met;  /* a bit for each that has been in a won deal */
};

/* Starts as {0}. */
struct progress {
    struct map_progress maps[MOST_GAMES];
    uint32_t stickers; /* a bit for each of the theme's that a gift has brought */
};

/* Takes the greater of each number, and every bit. Returns whether anything grew. */
bool progress_merge(struct progress *progress, const struct progress *other);
