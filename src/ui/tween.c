#include "ui/tween.h"

#include "base/util.h"

float motion_progress(struct motion *motion, msec start, msec duration)
{
    if (motion->now >= start + duration)
        return 1;
    motion->next_change = earlier(motion->next_change, later(start, motion->now));
    return motion->now <= start ? 0 : (float)(motion->now - start) / (float)duration;
}

void tween_to(struct tween *tween, float to, msec now, msec duration, easing *curve)
{
    if (to != tween->to)
        *tween = (struct tween){tween_at(tween, now), to, now, duration, curve};
}

float tween_at(const struct tween *tween, msec now)
{
    return tween_read(tween, &(struct motion){now, NEVER});
}

float tween_read(const struct tween *tween, struct motion *motion)
{
    if (!tween->curve)
        return tween->to;
    float t = motion_progress(motion, tween->start, tween->duration);
    return t >= 1 ? tween->to : lerp(tween->from, tween->to, tween->curve(t));
}
