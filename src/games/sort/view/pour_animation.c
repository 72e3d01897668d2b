#include "games/sort/view/pour_animation.h"

/* A whole pour in a hurry. */
enum { HURRIED_TIME = 300 };

static bool uses(const struct pour_animation *animation, int index)
{
    return animation->pour.from == index || animation->pour.to == index;
}

static bool share_a_bottle(const struct pour_animation *a, const struct pour_animation *b)
{
    return uses(a, b->pour.from) || uses(a, b->pour.to);
}

static void drop_finished(struct pour_animations *animations, msec now)
{
    int kept = 0;
    for (int i = 0; i < animations->count; i++)
        if (tween_end(&animations->items[i].progress) > now &&
            (i > 0 || animations->count < MOST_POUR_ANIMATIONS))
            animations->items[kept++] = animations->items[i];
    animations->count = kept;
}

static void schedule(struct pour_animations *animations, int index, msec now)
{
    struct pour_animation *animation = &animations->items[index];
    msec start = now;
    for (int i = 0; i < index; i++)
        if (share_a_bottle(animation, &animations->items[i]))
            start = later(start, tween_end(&animations->items[i].progress));

    float done = tween_at(&animation->progress, now);
    msec left = tween_end(&animation->progress) - later(animation->progress.start, now);
    if (animation->hurried)
        left = min_int64(left, 1 + (msec)((1 - done) * HURRIED_TIME));
    animation->progress = (struct tween){done, 1, start, left, ease_linear};
}

void pour_animations_add(struct pour_animations *animations, const struct sort_board *board,
                         struct pour pour, int units, float lift, struct point dragged, msec now,
                         msec duration)
{
    drop_finished(animations, now);
    struct pour_animation added = {
        pour,    units, board->bottles[pour.from],         board->bottles[pour.to], lift,
        dragged, false, {0, 1, now, duration, ease_linear}};
    for (int i = 0; i < animations->count; i++)
        animations->items[i].hurried |= share_a_bottle(&animations->items[i], &added);
    animations->items[animations->count++] = added;
    for (int i = 0; i < animations->count; i++)
        schedule(animations, i, now);
}

const struct pour_animation *pour_animations_holding(const struct pour_animations *animations,
                                                     int index, msec now)
{
    for (int i = 0; i < animations->count; i++)
        if (uses(&animations->items[i], index) && tween_end(&animations->items[i].progress) > now)
            return &animations->items[i];
    return NULL;
}

msec pour_animations_end(const struct pour_animations *animations)
{
    msec end = LONG_AGO;
    for (int i = 0; i < animations->count; i++)
        end = later(end, tween_end(&animations->items[i].progress));
    return end;
}
