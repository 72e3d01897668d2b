/* The ladder that a journey climbs, and the twists that its stages bring. */
#pragma once

#include <stdbool.h>

enum level {
    LEVEL_TINY,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_CUSTOM,
    LEVEL_COUNT
};

/* Rung 0 is Tiny's own deal. With twists the ladder goes on past RUNGS, in mixed deals. */
enum { LANDS = 5, RUNGS_A_LAND = 6, RUNGS = LANDS * RUNGS_A_LAND };

/* What the shell knows of a twist. A game's own row for it begins with this. */
struct twist {
    const char *name; /* in `state` */
    bool suits_little;
};

struct stage {
    unsigned twists;  /* a bit for each of the game's; 0 for the plain ladder's deal */
    enum level level; /* that a stage with twists is as hard as */
};

static inline int land_of(int rung)
{
    return rung / RUNGS_A_LAND % LANDS;
}

/* The last stage of a land. */
static inline bool is_showpiece(int rung)
{
    return rung < RUNGS && rung % RUNGS_A_LAND == RUNGS_A_LAND - 1;
}
