#include "control/virtual_clock.h"

enum { LONGEST_SETTLING = 10 * SECOND };

struct wall_clock virtual_clock_start(const struct settings *settings)
{
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    struct wall_clock clock = {0};
    /* A Monday, in the middle of anybody's opening hours. */
    local_time_parse("2027-01-04T11:00", options->time_zone.text, &clock.offset);
    return clock;
}

static msec next_frame(const struct virtual_clock *clock)
{
    int64_t due = pacer_due(&clock->pacer, clock->kiosk);
    return due == NEVER ? NEVER : (due + 999) / 1000;
}

static void draw_frame(struct virtual_clock *clock)
{
    pacer_beat(&clock->pacer, clock->kiosk, kiosk_now(clock->kiosk) * 1000);
    if (clock->draw)
        clock->draw(clock->context);
    else
        kiosk_draw(clock->kiosk);
}

static void advance(struct virtual_clock *clock, msec until)
{
    if (clock->pass_time)
        clock->pass_time(clock->context, until);
    kiosk_advance(clock->kiosk, until);
}

/* Goes to the next thing that happens, or to `limit`. */
static void step(struct virtual_clock *clock, msec limit)
{
    advance(clock, earlier(earlier(kiosk_deadline(clock->kiosk), next_frame(clock)), limit));
    if (next_frame(clock) <= kiosk_now(clock->kiosk))
        draw_frame(clock);
}

void virtual_clock_wait(struct virtual_clock *clock, msec duration)
{
    msec end = kiosk_now(clock->kiosk) + duration;
    do
        step(clock, end);
    while (kiosk_now(clock->kiosk) < end);
}

void virtual_clock_skip(struct virtual_clock *clock, msec duration)
{
    struct kiosk *kiosk = clock->kiosk;
    msec end = kiosk_now(kiosk) + duration;
    kiosk_skip_time(kiosk, true);
    while (kiosk_now(kiosk) < end)
        advance(clock, earlier(kiosk_deadline(kiosk), end));
    kiosk_skip_time(kiosk, false);
}

void virtual_clock_settle(struct virtual_clock *clock)
{
    msec end = kiosk_now(clock->kiosk) + LONGEST_SETTLING;
    while (!kiosk_is_at_rest(clock->kiosk) && kiosk_now(clock->kiosk) < end)
        step(clock, end);
}
