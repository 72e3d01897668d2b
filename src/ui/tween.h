/* Values that follow time. Reading one through a frame's `motion` is also how the kiosk learns that
 * it needs another frame, so no view can forget to ask. */
#pragma once

#include "base/time.h"
#include "ui/easing.h"

struct motion {
    msec now;
    msec next_change; /* `now` while something moves; NEVER when all is still */
};

/* From 0 until `start` to 1 from `start` + `duration` on. */
float motion_progress(struct motion *motion, msec start, msec duration);

/* {0} rests at 0. */
struct tween {
    float from, to;
    msec start, duration;
    easing *curve;
};

static inline struct tween tween_still(float value)
{
    return (struct tween){.from = value, .to = value};
}

static inline msec tween_end(const struct tween *tween)
{
    return tween->start + tween->duration;
}

/* Heads for `to` from wherever it is now. Does nothing if that is already where it is heading. */
void tween_to(struct tween *tween, float to, msec now, msec duration, easing *curve);
float tween_at(const struct tween *tween, msec now);
float tween_read(const struct tween *tween, struct motion *motion);
