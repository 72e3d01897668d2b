/* Outside the opening hours: black, but a touch shows when the kiosk opens. */
#pragma once

#include "options/calendar.h"
#include "options/hours/hours.h"
#include "ui/screen.h"

struct closed_screen {
    struct screen screen;
    msec sign_from, sign_until;
};

/* "Monday 09:00", with the date if that is far off: in words for players, and else as 2027-01-18.
 * Empty if it does not open again. */
struct phrase next_opening_text(const struct hours *hours, struct local_time time,
                                const struct strings *strings, bool for_players);

extern const struct screen_type closed_screen_type;
