/* Shows a sensible move to a player who hesitates. It never makes the move. */
#pragma once

#include "seat/pointer.h"

/* {0} waits for coach_reset. */
struct coach {
    msec due;
    int lessons_left; /* until the player does something */
    struct action steps[MOST_COACHED];
    int step_count; /* 0 between lessons */
    int beat;       /* each step has two: the reach and the press */
    struct hand hand;
};

/* The player has done something, or the board has changed: the hand goes, and waits anew. */
void coach_reset(struct coach *coach, const struct play *play);
void coach_tick(struct coach *coach, struct play *play);
msec coach_deadline(const struct coach *coach);
