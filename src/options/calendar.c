#include "options/calendar.h"

#include <string.h>
#include <time.h>

/* In seconds since 1970: the last day of the year 9999. */
#define LATEST_TIME INT64_C(253402000000)

/* GLib's number of 1 January 1970. Dates go by GLib's days, since a time_t may have 32 bits. */
enum { FIRST_DAY = 719163, SECONDS_A_DAY = 86400 };

static GDate day_of(int date)
{
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, (GDateDay)(date % 100), (GDateMonth)(date / 100 % 100),
                   (GDateYear)(date / 10000));
    return day;
}

static int date_at(int64_t number)
{
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_julian(&day, (guint32)number);
    return g_date_get_year(&day) * 10000 + (int)g_date_get_month(&day) * 100 + g_date_get_day(&day);
}

/* A day past its month's end is one of the next month. */
static int64_t number_of(int date)
{
    GDate first = day_of(date / 100 * 100 + 1);
    return (int64_t)g_date_get_julian(&first) + date % 100 - 1;
}

static GTimeZone *open_zone(const char *name)
{
    /* GLib would read "UTC+08:00" as POSIX does, eight hours west. */
    name += g_str_has_prefix(name, "UTC") && name[3] ? 3 : 0;
    GTimeZone *zone = *name ? g_time_zone_new_identifier(name) : NULL;
    return zone ? zone : g_time_zone_new_local();
}

void calendar_set_zone(struct calendar *calendar, const char *name)
{
    /* GLib reads a zone's file only if nobody holds that zone, so the old one goes last. */
    GTimeZone *zone = open_zone(name);
    calendar_free(calendar);
    calendar->zone = zone;
}

void calendar_free(struct calendar *calendar)
{
    if (calendar->zone)
        g_time_zone_unref(calendar->zone);
    calendar->zone = NULL;
}

int zone_offset_at(GTimeZone *zone, int64_t seconds)
{
    return g_time_zone_get_offset(zone,
                                  g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, seconds));
}

struct local_time calendar_read(const struct calendar *calendar, msec now)
{
    int64_t seconds = min_int64(max_int64((now + calendar->clock.offset) / SECOND, 0), LATEST_TIME);
    int64_t local =
        seconds + zone_offset_at(calendar->zone, seconds) + (int64_t)FIRST_DAY * SECONDS_A_DAY;
    return (struct local_time){date_at(local / SECONDS_A_DAY),
                               (int)((local / SECONDS_A_DAY - 1) % 7),
                               (int)(local % SECONDS_A_DAY / 60)};
}

const char *calendar_doubt(const struct calendar *calendar, msec now)
{
    if (calendar->clock.offset + now < EARLIEST_REAL_TIME * SECOND)
        return "the clock shows a year before 2025";
    return calendar->clock.unset
               ? "the clock has no working battery and was neither synchronised nor set since boot"
               : NULL;
}

bool local_time_parse(const char *text, const char *zone_name, msec *wall_time)
{
    struct tm fields = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &fields);
    rest = rest && *rest && strchr("Tt ", *rest) ? strptime(rest + 1, "%H:%M", &fields) : NULL;
    if (rest && *rest)
        rest = strptime(rest, ":%S", &fields);
    int date = (fields.tm_year + 1900) * 10000 + (fields.tm_mon + 1) * 100 + fields.tm_mday;
    if (!rest || *rest || date < 19700101 || date_at(number_of(date)) != date)
        return false;
    int64_t local = (number_of(date) - FIRST_DAY) * SECONDS_A_DAY +
                    ((int64_t)fields.tm_hour * 60 + fields.tm_min) * 60 + fields.tm_sec;

    /* A time that daylight saving repeats is the first one. One that it skips has no interval, and
     * is read with the offset of the day before. */
    GTimeZone *zone = open_zone(zone_name);
    int interval = g_time_zone_find_interval(zone, G_TIME_TYPE_DAYLIGHT, local);
    int offset = interval < 0 ? zone_offset_at(zone, local - DAY / SECOND)
                              : g_time_zone_get_offset(zone, interval);
    g_time_zone_unref(zone);
    *wall_time = (local - offset) * SECOND;
    return true;
}

struct phrase local_time_text(struct local_time time)
{
    return phrase_format("%s %02d:%02d", date_text(time.date).text, time.minute / 60,
                         time.minute % 60);
}

struct phrase date_text(int date)
{
    return phrase_format("%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

int date_days_before(int date, int days)
{
    return date_at(number_of(date) - days);
}

int date_weekday(int date)
{
    return (int)((number_of(date) - 1) % 7);
}

int days_in_month(int year, int month)
{
    return g_date_get_days_in_month((GDateMonth)month, (GDateYear)year);
}
