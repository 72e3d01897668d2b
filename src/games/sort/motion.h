/* How the bottles move: what has happened to them lately, and the pose that this gives each. */
#pragma once

#include "games/sort/layout.h"
#include "games/sort/pose.h"
#include "games/sort/pour_animation.h"
#include "ui/scene.h"

/* From the last drop landing to the cork popping in. */
enum { CORK_DELAY = 250 };

struct sort_motion {
    struct pour_animations animations;
    struct tween lifts[MOST_BOTTLES];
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
/* When the liquid of the last pour has arrived and the bottle is back. */
msec sort_motion_at_rest(const struct sort_motion *motion);
/* When liquid last finished landing in the bottle, or will in the pour that has it now. */
msec sort_motion_filled_at(const struct sort_motion *motion, int index, msec now);
struct bottle_pose sort_motion_pose(const struct sort_motion *motion,
                                    const struct sort_layout *layout,
                                    const struct sort_board *board, int index, struct scene *scene);
