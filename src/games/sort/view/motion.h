/* How the bottles move: what has happened to them lately, and the pose that this gives each. */
#pragma once

#include "games/sort/view/layout.h"
#include "games/sort/view/openings.h"
#include "games/sort/view/pose.h"
#include "games/sort/view/pour_animation.h"
#include "ui/scene.h"

/* From the last drop landing to the cork popping in. */
enum { CORK_DELAY = 250 };

enum refusal_cause { FOR_ROOM, FOR_COLOUR, FOR_TWIST };

/* A pour, or a lift, that the rules forbade. */
struct refusal {
    msec at;
    int target, capacity;
    bottle poured, onto; /* the source's top run or none, and the target */
    enum refusal_cause cause;
    struct bottle_kind kind; /* the target's */
};

struct sort_motion {
    struct pour_animations animations;
    struct tween lifts[MOST_BOTTLES];
    struct tween drag_x[MOST_BOTTLES], drag_y[MOST_BOTTLES];
    struct tween marks[MOST_BOTTLES]; /* on those that can take the lifted one */
    struct refusal refusal;
    struct openings openings;
    bottle uncovered[MOST_BOTTLES]; /* what shows in it, if its last pour has uncovered a run */
    msec shaken_at[MOST_BOTTLES];
    msec filled_at[MOST_BOTTLES], set_down_at[MOST_BOTTLES]; /* before the latest pour began */
    msec dealt_at;
    msec won_at;    /* NEVER until then */
    msec hinted_at; /* NEVER without a hint */
    struct pour hint;
};

/* Stops everything that moves. Bottles arrive from `dealt_at`. */
void sort_motion_reset(struct sort_motion *motion, msec dealt_at);
/* `board` is the position before the pour. Returns when the bottle sets off. */
msec sort_motion_pour(struct sort_motion *motion, const struct sort_board *board, struct pour pour,
                      int units, msec now, msec duration);
void sort_motion_drag(struct sort_motion *motion, int index, struct point by);
void sort_motion_send_home(struct sort_motion *motion, int index, msec now, msec duration);
/* When the bottles of a new deal stand. */
msec sort_motion_dealt(const struct sort_motion *motion);
/* When the liquid of the last pour has arrived and the bottle is back. */
msec sort_motion_at_rest(const struct sort_motion *motion);
/* When liquid last finished landing in the bottle, or will in the pour that has it now. */
msec sort_motion_filled_at(const struct sort_motion *motion, int index, msec now);
struct bottle_pose sort_motion_pose(const struct sort_motion *motion,
                                    const struct sort_layout *layout,
                                    const struct sort_board *board, int index, struct scene *scene);
