/* A drawn hand that acts out a game's moves, for self-play and for the coach. */
#pragma once

#include "seat/play/play.h"
#include "ui/hand.h"

/* The piece, arrow or key that does it, or NULL. */
const struct control *pointer_control(const struct play *play, struct action action);
/* A move is these two in order. Each returns when it has ended. */
msec pointer_reach(struct hand *hand, const struct play *play, struct action action);
msec pointer_press(struct hand *hand, const struct play *play, struct action action);
