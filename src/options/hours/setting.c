#include "options/hours/setting.h"

#include "options/hours/rules.h"

#include <ctype.h>

enum { NOON = 12 * 60 };

static bool parse_hours(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct buffer remark = {0};
    bool parsed = hours_parse(text, value, &remark);
    buffer_free(&remark);
    return parsed;
}

static void remark_on_hours(const char *text, struct buffer *remark)
{
    hours_parse(text, &(struct hours){0}, remark);
}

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

static void print_date(int date, struct buffer *out)
{
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    if (date < 10000)
        buffer_printf(out, "%s %d", months[date / 100 - 1], date % 100);
    else
        buffer_add(out, date_text(date).text);
}

static void print_dates(const struct date_range *range, struct buffer *out)
{
    print_date(range->dates.first, out);
    if (range->dates.last != range->dates.first) {
        buffer_add(out, " to ");
        print_date(range->dates.last, out);
    }
    if (range->hours.days != EVERY_DAY) {
        buffer_add(out, " ");
        print_days(range->hours.days, out);
    }
}

static void print_hours(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    const struct hours *hours = value;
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

static void describe_hours(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    buffer_add(out, "days, dates and times like Mon-Fri 09:00-12:00 13:00-18:00, Sat 22:00-02:00, "
                    "Dec 25 closed, on the 24-hour clock or with am and pm");
}

const struct setting_type hours_setting = {parse_hours,
                                           print_hours,
                                           describe_hours,
                                           .size = sizeof(struct hours),
                                           .remark = remark_on_hours,
                                           .spans_semicolons = true};
