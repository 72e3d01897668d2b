/* A drawn hand that shows a move: self-play's, the coach's and the robot's. */
#pragma once

#include "ui/scene.h"

/* {0} is out of sight. */
struct hand {
    struct tween x, y, presence;
    msec pressed_at;
    bool strokes; /* the last press moved */
};

/* A hand that is out of sight comes from a little below. */
void hand_reach(struct hand *hand, struct point to, msec now, msec duration);
/* A tap where it is, or a stroke if `to` is somewhere else. */
void hand_press(struct hand *hand, struct point to, msec now, msec duration);
void hand_leave(struct hand *hand, msec now);
/* Where a finger touches a piece and hides little of it. */
struct point hand_aim(struct rect piece);
void hand_draw(const struct hand *hand, argb skin, struct scene *scene);
