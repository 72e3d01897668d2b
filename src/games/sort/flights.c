#include "games/sort/flights.h"

/* A whole pour in a hurry. */
enum { HURRIED_TIME = 300 };

static bool uses(const struct flight *flight, int index)
{
    return flight->pour.from == index || flight->pour.to == index;
}

static bool share_a_bottle(const struct flight *a, const struct flight *b)
{
    return uses(a, b->pour.from) || uses(a, b->pour.to);
}

static void drop_finished(struct flights *flights, msec now)
{
    int kept = 0;
    for (int i = 0; i < flights->count; i++)
        if (tween_end(&flights->items[i].progress) > now &&
            (i > 0 || flights->count < MOST_FLIGHTS))
            flights->items[kept++] = flights->items[i];
    flights->count = kept;
}

static void schedule(struct flights *flights, int index, msec now)
{
    struct flight *flight = &flights->items[index];
    msec start = now;
    for (int i = 0; i < index; i++)
        if (share_a_bottle(flight, &flights->items[i]))
            start = later(start, tween_end(&flights->items[i].progress));

    float done = tween_at(&flight->progress, now);
    msec left = tween_end(&flight->progress) - later(flight->progress.start, now);
    if (flight->hurried)
        left = earlier(left, 1 + (msec)((1 - done) * HURRIED_TIME));
    flight->progress = (struct tween){done, 1, start, left, ease_linear};
}

void flights_add(struct flights *flights, const struct sort_board *board, struct pour pour,
                 int units, float lift, msec now, msec duration)
{
    drop_finished(flights, now);
    struct flight added = {pour, units, board->bottles[pour.from],         board->bottles[pour.to],
                           lift, false, {0, 1, now, duration, ease_linear}};
    for (int i = 0; i < flights->count; i++)
        flights->items[i].hurried |= share_a_bottle(&flights->items[i], &added);
    flights->items[flights->count++] = added;
    for (int i = 0; i < flights->count; i++)
        schedule(flights, i, now);
}

const struct flight *flights_holding(const struct flights *flights, int index, msec now)
{
    for (int i = 0; i < flights->count; i++)
        if (uses(&flights->items[i], index) && tween_end(&flights->items[i].progress) > now)
            return &flights->items[i];
    return NULL;
}

msec flights_end(const struct flights *flights)
{
    msec end = LONG_AGO;
    for (int i = 0; i < flights->count; i++)
        end = later(end, tween_end(&flights->items[i].progress));
    return end;
}
