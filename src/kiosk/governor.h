/* Finds how much decoration this machine can draw, for `effects = auto`. It only ever drops more,
 * so it cannot see-saw. */
#pragma once

#include "ui/scene.h"

/* Starts as {0}. */
struct governor {
    enum dropped dropped;
    int beats, lost; /* in the present stretch of movement */
    int strain;      /* rises with each bad stretch, and falls with each good one */
};

/* A frame has taken `duration`, after `missed` beats of `interval` went by. Times are in
 * microseconds. */
void governor_note_frame(struct governor *governor, int64_t duration, int missed, int64_t interval);
