#include "options/hours/hours.h"

enum { DAYS_LOOKED_AHEAD = 2 * 366, YEAR_LENGTH = 12 * 31 };

const char *const day_keys[7] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};

struct day_hours {
    int count;
    struct hour_range ranges[MOST_DATE_RANGES];
};

bool date_ranges_match(const struct date_range *a, const struct date_range *b)
{
    return a->dates.first == b->dates.first && a->dates.last == b->dates.last &&
           a->hours.days == b->hours.days;
}

static bool applies(const struct date_range *range, struct local_time day)
{
    struct date_span span = range->dates;
    int date = span_is_yearly(span) ? day.date % 10000 : day.date;
    bool within = span.first <= span.last ? date >= span.first && date <= span.last
                                          : date >= span.first || date <= span.last;
    return within && range->hours.days >> day.weekday & 1;
}

/* As if every month had 31 days, which is enough for comparing lengths. */
static int day_number(int date)
{
    return date / 10000 * YEAR_LENGTH + date / 100 % 100 * 31 + date % 100;
}

int span_length(struct date_span span)
{
    int length = day_number(span.last) - day_number(span.first);
    return length < 0 ? length + YEAR_LENGTH : length;
}

/* Fewer dates are more specific, then fewer weekdays, then a named year. */
static int vagueness(const struct date_range *range)
{
    return span_length(range->dates) * 16 + __builtin_popcount((unsigned)range->hours.days) * 2 +
           span_is_yearly(range->dates);
}

static struct day_hours hours_on(const struct hours *hours, struct local_time day)
{
    const struct date_range *chosen = NULL;
    for (int i = 0; i < hours->date_count; i++)
        if (applies(&hours->dates[i], day) &&
            (!chosen || vagueness(&hours->dates[i]) <= vagueness(chosen)))
            chosen = &hours->dates[i];

    struct day_hours found = {0};
    for (int i = 0; chosen && i < hours->date_count; i++)
        if (date_ranges_match(&hours->dates[i], chosen) && hours->dates[i].hours.to > 0)
            found.ranges[found.count++] = hours->dates[i].hours;
    for (int i = 0; !chosen && i < hours->count; i++)
        if (hours->ranges[i].days >> day.weekday & 1)
            found.ranges[found.count++] = hours->ranges[i];
    return found;
}

static struct local_time days_later(struct local_time time, int days)
{
    return (struct local_time){date_days_before(time.date, -days), (time.weekday + 7 + days) % 7,
                               time.minute - days * MINUTES_A_DAY};
}

bool hours_are_open(const struct hours *hours, struct local_time time)
{
    /* A range that runs overnight belongs to the day on which it starts. */
    for (int back = 0; back <= 1; back++) {
        struct local_time day = days_later(time, -back);
        struct day_hours found = hours_on(hours, day);
        for (int i = 0; i < found.count; i++)
            if (day.minute >= found.ranges[i].from && day.minute < found.ranges[i].to)
                return true;
    }
    return !hours_are_set(hours);
}

bool hours_next_opening(const struct hours *hours, struct local_time *time)
{
    for (int ahead = 0; ahead < DAYS_LOOKED_AHEAD; ahead++) {
        struct local_time day = days_later(*time, ahead);
        struct day_hours found = hours_on(hours, day);
        int soonest = MINUTES_A_DAY;
        for (int i = 0; i < found.count; i++)
            if (found.ranges[i].from >= day.minute)
                soonest = min_int(soonest, found.ranges[i].from);
        if (soonest < MINUTES_A_DAY) {
            *time = (struct local_time){day.date, day.weekday, soonest};
            return true;
        }
    }
    return false;
}
