#include "options/hours/printing.h"

#include <ctype.h>

static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

static void print_days(int days, struct buffer *out)
{
    const char *separator = "";
    for (int day = 0; day < 7; day++) {
        bool follows = day > 0 && days >> (day - 1) & 1;
        if (!(days >> day & 1) || (follows && days >> (day + 1) & 1))
            continue;
        buffer_printf(out, "%s%c%s", follows ? "-" : separator, toupper(day_keys[day][0]),
                      day_keys[day] + 1);
        separator = ",";
    }
}

static void print_times(struct hour_range range, struct buffer *out)
{
    int to = range.to > MINUTES_A_DAY ? range.to - MINUTES_A_DAY : range.to;
    buffer_printf(out, " %02d:%02d-%02d:%02d", range.from / 60, range.from % 60, to / 60, to % 60);
    /* An end from 10:00 to 12:59 has no leading zero to make it unmistakable. */
    if (to < range.from && to + NOON > range.from && to / 60 >= 10 && to / 60 <= 12)
        buffer_add(out, to < NOON ? "am" : "pm");
}

static struct phrase date_or_day_text(int date)
{
    return date < 10000 ? phrase_format("%s %d", months[date / 100 - 1], date % 100)
                        : date_text(date);
}

void hours_print_meaning(struct meaning meaning, struct buffer *out)
{
    if (meaning.kind == WORD_DAYS)
        print_days(meaning.value, out);
    else if (meaning.kind == WORD_MONTH)
        buffer_printf(out, "the month %s", months[meaning.value - 1]);
    else
        buffer_add(out, date_or_day_text(meaning.value).text);
}

static void print_dates(const struct date_range *range, struct buffer *out)
{
    buffer_add(out, date_or_day_text(range->dates.first).text);
    if (range->dates.last != range->dates.first)
        buffer_printf(out, " to %s", date_or_day_text(range->dates.last).text);
    if (range->hours.days != EVERY_DAY) {
        buffer_add(out, " ");
        print_days(range->hours.days, out);
    }
}

void hours_print(const struct hours *hours, struct buffer *out)
{
    for (int i = 0; i < hours->count; i++) {
        const struct hour_range *range = &hours->ranges[i];
        if (i == 0 || range->days != range[-1].days) {
            buffer_add(out, i > 0 ? ", " : "");
            print_days(range->days, out);
        }
        print_times(*range, out);
    }
    for (int i = 0; i < hours->date_count; i++) {
        const struct date_range *range = &hours->dates[i];
        if (i == 0 || !date_ranges_match(range, range - 1)) {
            buffer_add(out, i + hours->count > 0 ? ", " : "");
            print_dates(range, out);
        }
        if (range->hours.to > 0)
            print_times(range->hours, out);
        else
            buffer_add(out, " closed");
    }
}
