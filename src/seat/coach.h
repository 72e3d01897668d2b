/* Shows a sensible move to a player who hesitates. It never makes the move. */
#pragma once

#include "seat/pointer.h"

/* Starts as {0}. */
struct coach {
    msec due;
    bool is_asked; /* by the chick's Help: it goes on showing until she has made the move */
    int asked_at_move;
    int lessons_left; /* until the player does something */
    struct action steps[MOST_COACHED];
    int step_count; /* 0 between lessons */
    int beat;       /* each step has two: the reach and the press */
    struct hand hand;
    int window_changes; /* when it last began to wait */
};

/* The hand goes and waits anew if `restarts`, or if the window has a new board or dialog. */
void coach_settle(struct coach *coach, const struct play *play, bool restarts);
void coach_ask(struct coach *coach, const struct play *play);
void coach_tick(struct coach *coach, struct play *play);
msec coach_deadline(const struct coach *coach);
