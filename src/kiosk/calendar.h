/* The wall clock, which serves opening hours and daily counts only. */
#pragma once

#include "base/time.h"

#include <stdbool.h>

/* The start of 2025, in seconds since 1970. A clock that shows less was never set. */
#define EARLIEST_REAL_TIME INT64_C(1735689600)

struct wall_clock {
    msec offset; /* add it to the kiosk's time to get milliseconds since 1970 */
    bool unset;  /* nothing has told this machine the time since it was switched on */
};

struct local_time {
    int date;    /* 20270104 */
    int weekday; /* 0 is Monday */
    int minute;  /* of the day */
};

struct local_time local_time_at(struct wall_clock clock, msec now);
/* Reads "2027-01-04T09:00" as the local time at `now`. */
bool wall_clock_parse(const char *text, msec now, struct wall_clock *clock);
/* Why it cannot be right, or NULL. */
const char *wall_clock_doubt(struct wall_clock clock, msec now);
int date_days_before(int date, int days);
