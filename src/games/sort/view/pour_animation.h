/* The pours that the rules have made and the screen is still showing. Those that share no bottle
 * overlap; one that needs a busy bottle hurries the pours before it, and waits. */
#pragma once

#include "base/geometry.h"
#include "games/sort/board.h"
#include "ui/tween.h"

enum { MOST_POUR_ANIMATIONS = 8, POUR_TIME = 1200 };

struct pour_animation {
    struct pour pour;
    int units;
    bottle source, target; /* before it */
    float lift;            /* the source's, when the pour began */
    struct point dragged;  /* and how far it was from its place */
    bool hurried;
    struct tween progress;
};

/* Starts as {0}. */
struct pour_animations {
    struct pour_animation items[MOST_POUR_ANIMATIONS];
    int count;
};

/* `board` is the position before the pour. */
void pour_animations_add(struct pour_animations *animations, const struct sort_board *board,
                         struct pour pour, int units, float lift, struct point dragged, msec now,
                         msec duration);
/* The unfinished animation that has the bottle now or is next to have it, or NULL. */
const struct pour_animation *pour_animations_holding(const struct pour_animations *animations,
                                                     int index, msec now);
msec pour_animations_end(const struct pour_animations *animations);
