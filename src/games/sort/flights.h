/* The pours that the rules have made and the screen is still showing. Those that share no bottle
 * overlap; one that needs a busy bottle hurries the pours before it, and waits. */
#pragma once

#include "games/sort/rules.h"
#include "ui/tween.h"

enum { MOST_FLIGHTS = 8, POUR_TIME = 1200 };

struct flight {
    struct pour pour;
    int units;
    bottle source, target; /* before it */
    float lift;            /* the source's, at take-off */
    bool hurried;
    struct tween progress;
};

/* Starts as {0}. */
struct flights {
    struct flight items[MOST_FLIGHTS];
    int count;
};

/* `board` is the position before the pour. */
void flights_add(struct flights *flights, const struct sort_board *board, struct pour pour,
                 int units, float lift, msec now, msec duration);
/* The unfinished flight that has the bottle now or is next to have it, or NULL. */
const struct flight *flights_holding(const struct flights *flights, int index, msec now);
msec flights_end(const struct flights *flights);
