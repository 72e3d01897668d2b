/* Opening hours: a week's pattern and dates that outrank it. All is in local time, so daylight
 * saving needs no handling. */
#pragma once

#include "config/ini.h"
#include "options/calendar.h"

enum { MOST_HOUR_RANGES = 28, MOST_DATE_RANGES = 64, EVERY_DAY = 0x7f };
enum { NOON = 12 * 60, MINUTES_A_DAY = 24 * 60 };

struct hour_range {
    int days;     /* a bit for each on which it starts, from Monday */
    int from, to; /* minutes after midnight; `to` is past a day's end for one that runs overnight */
};

struct date_span {
    int first, last; /* 20271224, or 1224 for every year; the latter may run over New Year */
};

struct date_range {
    struct date_span dates;
    struct hour_range hours; /* closed if it ends at 0 */
};

/* {0} is always open. */
struct hours {
    int count, date_count;
    struct hour_range ranges[MOST_HOUR_RANGES];
    struct date_range dates[MOST_DATE_RANGES];
    /* Text that languages read differently, until the kiosk's own are known. */
    char unclear[LONGEST_SETTING + 1];
};

/* "mon" to "sun". */
extern const char *const day_keys[7];

static inline bool hours_are_set(const struct hours *hours)
{
    return hours->count + hours->date_count > 0;
}

static inline bool span_is_yearly(struct date_span span)
{
    return span.first < 10000;
}

/* About how many days its last comes after its first. */
int span_length(struct date_span span);

/* Whether it is a month or more, and so a season. */
static inline bool span_is_long(struct date_span span)
{
    return span_length(span) >= 27;
}

/* Whether the two are for the same dates and weekdays. */
bool date_ranges_match(const struct date_range *a, const struct date_range *b);
bool hours_are_open(const struct hours *hours, struct local_time time);
/* Moves `time` on to the next opening. Returns false if there is none within two years. */
bool hours_next_opening(const struct hours *hours, struct local_time *time);
