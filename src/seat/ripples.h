/* What the scenery does where a finger touches it: fireflies scatter, bubbles pop or petals fly. */
#pragma once

#include "games/game.h"

enum { MOST_RIPPLES = 4 };

/* Starts as {0}. */
struct ripples {
    struct ripple {
        struct point at;
        msec since;
    } items[MOST_RIPPLES]; /* a ring */
    unsigned count;
};

void ripples_add(struct ripples *ripples, struct point at, const struct world *world,
                 const struct game_host *host);
void ripples_draw(const struct ripples *ripples, struct scene *scene);
