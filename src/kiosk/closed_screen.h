/* Outside the opening hours: black, but a touch shows when the kiosk opens. */
#pragma once

#include "options/calendar.h"
#include "options/hours/hours.h"
#include "ui/scene.h"

/* Starts as {0}. */
struct closed_screen {
    msec sign_from, sign_until;
};

/* "Monday 09:00", with the date if that is far off: in words for players, and else as 2027-01-18.
 * Empty if it does not open again. */
struct phrase next_opening_text(const struct hours *hours, struct local_time time,
                                const struct strings *strings, bool for_players);

void closed_screen_input(struct closed_screen *screen, const struct event *event, msec now);
bool closed_screen_is_lit(const struct closed_screen *screen, msec now);
msec closed_screen_deadline(const struct closed_screen *screen, msec now);
void closed_screen_draw(const struct closed_screen *screen, const struct hours *hours,
                        struct local_time time, struct scene *scene);
