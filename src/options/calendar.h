/* The wall clock, which serves opening hours and daily counts only. */
#pragma once

#include "base/phrase.h"
#include "base/time.h"

#include <glib.h>
#include <stdbool.h>

/* The start of 2025, in seconds since 1970. A clock that shows less was never set. */
#define EARLIEST_REAL_TIME INT64_C(1735689600)

struct wall_clock {
    msec offset; /* add it to the kiosk's time to get milliseconds since 1970 */
    bool unset;  /* nothing has told this machine the time since it was switched on */
};

/* Starts as {clock}, and needs a zone before it is read. */
struct calendar {
    struct wall_clock clock;
    GTimeZone *zone;
};

struct local_time {
    int date;    /* 20270104 */
    int weekday; /* 0 is Monday */
    int minute;  /* of the day */
};

/* Here and below, a zone with an empty name is the machine's own. */
void calendar_set_zone(struct calendar *calendar, const char *name);
void calendar_free(struct calendar *calendar);
struct local_time calendar_read(const struct calendar *calendar, msec now);
/* Why the clock cannot be right, or NULL. */
const char *calendar_doubt(const struct calendar *calendar, msec now);

/* In seconds east of Greenwich, at so many seconds since 1970. */
int zone_offset_at(GTimeZone *zone, int64_t seconds);
/* Reads "2027-01-04T09:00" into milliseconds since 1970. */
bool local_time_parse(const char *text, const char *zone_name, msec *wall_time);
/* "2027-01-04 09:00" */
struct phrase local_time_text(struct local_time time);
struct phrase date_text(int date);
int date_days_before(int date, int days);
/* 0 is Monday. */
int date_weekday(int date);
int days_in_month(int year, int month);
