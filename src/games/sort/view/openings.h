/* When each bottle's twist opens or shuts on screen, and which bottle its dotted arc comes from. */
#pragma once

#include "games/sort/board.h"
#include "ui/tween.h"

/* A spark runs along the arc, and then the twist opens. */
enum { SPARK_RUN_TIME = 420, OPENING_TIME = 900 };

/* As the rules have it. */
struct twist_state {
    bool is_open, is_held;
    int opener; /* or NO_BOTTLE */
};

struct opening {
    struct twist_state state;
    struct tween open;
    int arc_from;     /* it stays while the arc fades */
    struct tween arc; /* how much of it shows */
};

/* Starts as {0}. */
struct openings {
    struct opening of[MOST_BOTTLES];
};

/* The change shows once the pour has `landed`, or at once with LONG_AGO. Returns when the twist
 * begins to open, or NEVER if it does not. */
msec openings_set(struct openings *openings, int index, struct twist_state state, msec now,
                  msec landed);
/* The player wants the bottle before it has finished opening. */
void openings_hurry(struct openings *openings, int index, msec now);
