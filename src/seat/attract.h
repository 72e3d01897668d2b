/* While nobody plays, the games take turns, with a slide between, and a drawn hand plays them. */
#pragma once

#include "content/slides.h"
#include "seat/pointer.h"

enum hand_state { HAND_WAITING, HAND_REACHING, HAND_PRESSING };

struct demo_hand {
    enum hand_state state;
    msec due;
    struct action action;
    struct hand drawn;
};

/* Starts as {0}. */
struct attract {
    msec turn_ends_at; /* but a film's turn lasts as long as the film */
    bool shows_slide;
    msec slide_began_at;
    int slide_after; /* the place in their list after the last one that began */
    struct demo_hand hand;
    struct today today;
    msec drifts_at;
    int drifts;
    int view; /* of the scenery */
    struct tween drift_x, drift_y;
};

void attract_begin(struct attract *attract, struct play *play, int game);
void attract_tick(struct attract *attract, struct play *play);
msec attract_deadline(const struct attract *attract, const struct context *context);
/* The one that is showing or else the next, or NO_SLIDE. */
int attract_slide(const struct attract *attract, const struct play *play);
/* Whether a slide is on the screen. Until its picture is there, the game stays. */
bool attract_shows_picture(const struct attract *attract, const struct play *play);

/* How far everything is moved from its place. */
struct point attract_drift(const struct attract *attract, const struct ui_scale *scale,
                           struct motion *motion);
/* How much further it has to go now. */
struct point attract_lag(const struct attract *attract, const struct play *play);
