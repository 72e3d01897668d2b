#include "kiosk/calendar.h"

#include <string.h>
#include <time.h>

static int date_of(const struct tm *fields)
{
    return (fields->tm_year + 1900) * 10000 + (fields->tm_mon + 1) * 100 + fields->tm_mday;
}

struct local_time local_time_at(struct wall_clock clock, msec now)
{
    time_t seconds = (time_t)earlier(later((now + clock.offset) / SECOND, 0), 253402000000);
    struct tm fields = {0};
    localtime_r(&seconds, &fields);
    return (struct local_time){date_of(&fields), (fields.tm_wday + 6) % 7,
                               fields.tm_hour * 60 + fields.tm_min};
}

bool wall_clock_parse(const char *text, msec now, struct wall_clock *clock)
{
    struct tm fields = {.tm_isdst = -1};
    const char *rest = strptime(text, "%Y-%m-%d", &fields);
    rest = rest && *rest && strchr("Tt ", *rest) ? strptime(rest + 1, "%H:%M", &fields) : NULL;
    if (rest && *rest)
        rest = strptime(rest, ":%S", &fields);
    int date = date_of(&fields);
    time_t seconds = mktime(&fields);
    /* mktime would take 30 February for a day in March. */
    if (!rest || *rest || date < 19700101 || date_of(&fields) != date)
        return false;
    *clock = (struct wall_clock){(msec)seconds * SECOND - now, false};
    return true;
}

const char *wall_clock_doubt(struct wall_clock clock, msec now)
{
    if (clock.offset + now < EARLIEST_REAL_TIME * SECOND)
        return "the clock shows a year before 2025";
    return clock.unset
               ? "the clock has no working battery and was neither synchronised nor set since boot"
               : NULL;
}

int date_days_before(int date, int days)
{
    struct tm fields = {.tm_year = date / 10000 - 1900,
                        .tm_mon = date / 100 % 100 - 1,
                        .tm_mday = date % 100 - days};
    timegm(&fields);
    return date_of(&fields);
}
