/* The staff menu's page for setting the clock. */
#include "kiosk/model.h"

enum { FIRST_YEAR = 2026, LAST_YEAR = 2099 };

static int days_in_month(const int dials[DIAL_COUNT])
{
    return date_days_before(dials[DIAL_YEAR] * 10000 + (dials[DIAL_MONTH] + 1) * 100 + 1, 1) % 100;
}

void staff_clock_turn(struct kiosk *kiosk, int dial, int steps)
{
    int *dials = kiosk->staff.dials;
    const int lowest[DIAL_COUNT] = {FIRST_YEAR, 1, 1, 0, 0};
    const int highest[DIAL_COUNT] = {LAST_YEAR, 12, days_in_month(dials), 23, 59};
    int range = highest[dial] - lowest[dial] + 1;
    dials[dial] = lowest[dial] + (dials[dial] - lowest[dial] + steps + range) % range;
    dials[DIAL_DAY] = min_int(dials[DIAL_DAY], days_in_month(dials));
}

void staff_clock_begin(struct kiosk *kiosk)
{
    struct local_time time = local_time_at(kiosk->clock, kiosk->host.now);
    const int dials[DIAL_COUNT] = {clamp_int(time.date / 10000, FIRST_YEAR, LAST_YEAR),
                                   time.date / 100 % 100, time.date % 100, time.minute / 60,
                                   time.minute % 60};
    memcpy(kiosk->staff.dials, dials, sizeof(dials));
    /* The year may have moved from under 29 February. */
    staff_clock_turn(kiosk, DIAL_YEAR, 0);
}

void staff_clock_set(struct kiosk *kiosk)
{
    const int *dials = kiosk->staff.dials;
    struct phrase text = phrase_format("%d-%d-%d %d:%d", dials[DIAL_YEAR], dials[DIAL_MONTH],
                                       dials[DIAL_DAY], dials[DIAL_HOUR], dials[DIAL_MINUTE]);
    struct wall_clock clock;
    if (wall_clock_parse(text.text, 0, &clock))
        kiosk_send_on_errand(kiosk, (struct errand){ERRAND_SET_CLOCK, clock.offset});
    else
        kiosk_finish_errand(kiosk, ERRAND_SET_CLOCK, false, "");
}

void staff_draw_clock(const struct kiosk *kiosk, const struct staff_layout *layout,
                      struct scene *scene)
{
    static const char *const separators[DIAL_COUNT] = {"", "-", "-", "", ":"};
    for (int i = 0; i < DIAL_COUNT; i++) {
        struct rect dial = layout->dials[i];
        float size = min_float(dial.h * 0.62f, dial.w * 0.38f);
        draw_centred(scene, phrase_format("%02d", kiosk->staff.dials[i]).text, dial, size, WHITE);
        if (*separators[i])
            draw_centred(scene, separators[i],
                         rect_around(point_lerp(rect_centre(layout->dials[i - 1]),
                                                rect_centre(dial), i == DIAL_MONTH ? 0.58f : 0.5f),
                                     size, dial.h),
                         size, staff_theme.goal);
    }
}
