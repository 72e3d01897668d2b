#include "options/hours.h"

#include <ctype.h>
#include <string.h>

enum { EVERY_DAY = 0x7f, NOON = 12 * 60 };

const char *const day_keys[7] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};

bool hours_are_open(const struct hours *hours, int minute)
{
    for (int i = 0; i < hours->count; i++) {
        const struct hour_range *range = &hours->ranges[i];
        for (int day = 0; day < 7; day++) {
            int since_midnight = (minute - day * MINUTES_A_DAY + MINUTES_A_WEEK) % MINUTES_A_WEEK;
            if (range->days >> day & 1 && since_midnight >= range->from &&
                since_midnight < range->to)
                return true;
        }
    }
    return hours->count == 0;
}

int hours_next_opening(const struct hours *hours, int minute)
{
    int soonest = MINUTES_A_WEEK;
    for (int i = 0; i < hours->count; i++)
        for (int day = 0; day < 7; day++)
            if (hours->ranges[i].days >> day & 1)
                soonest = min_int(soonest, (day * MINUTES_A_DAY + hours->ranges[i].from - minute +
                                            MINUTES_A_WEEK) %
                                               MINUTES_A_WEEK);
    return (minute + soonest) % MINUTES_A_WEEK;
}

static bool take(const char **text, const char *word)
{
    const char *at = *text + strspn(*text, " ");
    size_t length = strlen(word);
    if (strncmp(at, word, length) != 0 ||
        (isalpha((unsigned char)word[length - 1]) && isalpha((unsigned char)at[length])))
        return false;
    *text = at + length;
    return true;
}

static bool take_dash(const char **text)
{
    return take(text, "-") || take(text, "to") || take(text, "~");
}

/* Any start of the day's name with three letters or more. Returns -1 for none. */
static int take_day(const char **text)
{
    static const char *const names[] = {"mondays", "tuesdays",  "wednesdays", "thursdays",
                                        "fridays", "saturdays", "sundays"};
    const char *at = *text + strspn(*text, " ");
    size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz");
    for (int day = 0; day < 7 && length >= 3; day++) {
        if (strncmp(at, names[day], length) == 0) {
            *text = at + length + (at[length] == '.');
            return day;
        }
    }
    return -1;
}

/* Returns a bit for each day, 0 if there are none, or -1 for a broken range. */
static int take_days(const char **text)
{
    if (take(text, "daily") || take(text, "every day"))
        return EVERY_DAY;
    if (take(text, "weekdays"))
        return 0x1f;
    if (take(text, "weekends") || take(text, "weekend"))
        return 0x60;
    int first = take_day(text);
    if (first < 0)
        return 0;
    int last = take_dash(text) ? take_day(text) : first;
    if (last < 0)
        return -1;
    int days = 1 << last;
    for (int day = first; day != last; day = (day + 1) % 7)
        days |= 1 << day;
    return days;
}

struct time_of_day {
    int minute;
    bool unmistakable; /* "5pm", "05:00" and "17:00" are; "5:00" is not */
    bool afternoon_marked;
};

static bool take_time(const char **text, struct time_of_day *time)
{
    *time = (struct time_of_day){take(text, "noon") ? NOON : 0, .unmistakable = true};
    if (time->minute || take(text, "midnight"))
        return true;
    const char *at = *text + strspn(*text, " ");
    size_t digits = strspn(at, "0123456789");
    if (digits < 1 || digits > 2)
        return false;
    int hour = digits == 1 ? at[0] - '0' : (at[0] - '0') * 10 + at[1] - '0';
    time->unmistakable = at[0] == '0' || hour > 12;
    at += digits;
    if ((*at == ':' || *at == '.') && strspn(at + 1, "0123456789") == 2) {
        time->minute = (at[1] - '0') * 10 + at[2] - '0';
        at += strncmp(at + 3, ":00", 3) == 0 ? 6 : 3;
    }
    bool morning = take(&at, "am") || take(&at, "a.m.");
    time->afternoon_marked = !morning && (take(&at, "pm") || take(&at, "p.m."));
    if (time->minute > 59 || ((morning || time->afternoon_marked) && (hour < 1 || hour > 12)))
        return false;
    if (morning || time->afternoon_marked) {
        hour = hour % 12 + (morning ? 0 : 12);
        time->unmistakable = true;
    }
    time->minute += hour * 60;
    *text = at;
    return time->minute <= MINUTES_A_DAY;
}

/* Whether "22:00-12:00" or "9-5" would end on the same day if its end were after noon. */
static bool could_end_after_noon(int from, int to)
{
    return to < from && to + NOON > from;
}

/* Refuses "9-5", "1-5", "1-5pm" and the last of "9-12 7-9", which people mean otherwise than a
 * 24-hour clock reads them. `previous_end` is that of the same days' range before, or 0. */
static bool take_range(const char **text, struct hour_range *range, int previous_end)
{
    struct time_of_day from;
    struct time_of_day to;
    if (!take_time(text, &from) || !take_dash(text) || !take_time(text, &to) ||
        from.minute == MINUTES_A_DAY)
        return false;
    bool end_may_be_afternoon = !to.unmistakable && could_end_after_noon(from.minute, to.minute);
    bool start_may_be_afternoon =
        !from.unmistakable && ((to.afternoon_marked && from.minute + NOON < to.minute) ||
                               (!to.unmistakable && from.minute < 7 * 60) ||
                               from.minute < min_int(previous_end, 10 * 60));
    range->from = from.minute;
    range->to = to.minute > from.minute ? to.minute : to.minute + MINUTES_A_DAY;
    return !end_may_be_afternoon && !start_may_be_afternoon &&
           (to.minute != from.minute || from.minute == 0);
}

static void close_days(struct hours *hours, int days)
{
    int kept = 0;
    for (int i = 0; i < hours->count; i++)
        if ((hours->ranges[i].days &= ~days))
            hours->ranges[kept++] = hours->ranges[i];
    hours->count = kept;
}

static bool parse_hours(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct hours hours = {0};
    int days = EVERY_DAY;
    bool days_await_times = false;
    int closed_days = 0;
    int previous_end = 0;
    while (*(text += strspn(text, " ,;&/"))) {
        int more = take_days(&text);
        if (more < 0)
            return false;
        if (more > 0) {
            days = more | (days_await_times ? days : 0);
            take(&text, ":");
            previous_end = 0;
        } else if (days_await_times && take(&text, "closed")) {
            close_days(&hours, days);
            closed_days |= days;
        } else if (hours.count < MOST_HOUR_RANGES &&
                   take_range(&text, &hours.ranges[hours.count], previous_end)) {
            previous_end = hours.ranges[hours.count].to;
            /* "Wed closed" holds against a later "Mon-Fri", but not against a later "Wed". */
            hours.ranges[hours.count++].days = days & ~closed_days ? days & ~closed_days : days;
        } else {
            return false;
        }
        days_await_times = more > 0;
    }
    if (days_await_times || hours.count == 0)
        return false;
    *(struct hours *)value = hours;
    return true;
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
        int to = range->to > MINUTES_A_DAY ? range->to - MINUTES_A_DAY : range->to;
        buffer_printf(out, " %02d:%02d-%02d:%02d", range->from / 60, range->from % 60, to / 60,
                      to % 60);
        /* An end from 10:00 to 12:59 has no leading zero to make it unmistakable. */
        if (could_end_after_noon(range->from, to) && to / 60 >= 10 && to / 60 <= 12)
            buffer_add(out, to < NOON ? "am" : "pm");
    }
}

static void describe_hours(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    buffer_add(out, "days and times like Mon-Fri 09:00-12:00 13:00-18:00, Sat 22:00-02:00, on the "
                    "24-hour clock or with am and pm");
}

const struct setting_type hours_setting = {parse_hours, print_hours, describe_hours,
                                           .size = sizeof(struct hours)};
