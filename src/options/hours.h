/* Opening hours: a week's pattern in local time, so daylight saving needs no handling. */
#pragma once

#include "config/setting.h"

enum { MOST_HOUR_RANGES = 28, MINUTES_A_DAY = 24 * 60, MINUTES_A_WEEK = 7 * MINUTES_A_DAY };

struct hour_range {
    int days;     /* a bit for each on which it starts, from Monday */
    int from, to; /* minutes after midnight; `to` is past a day's end for one that runs overnight */
};

/* No ranges is always open. */
struct hours {
    int count;
    struct hour_range ranges[MOST_HOUR_RANGES];
};

extern const struct setting_type hours_setting;
/* "mon" to "sun". */
extern const char *const day_keys[7];

/* Minutes count from Monday's midnight. */
bool hours_are_open(const struct hours *hours, int minute);
int hours_next_opening(const struct hours *hours, int minute);
