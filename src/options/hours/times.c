#include "options/hours/terms.h"

enum { EVENING = 16, END_OF_NIGHT = 4 };

struct time_of_day {
    int minute;
    bool unmistakable; /* "5pm", "05:00" and "17:00" are; "5:00" is not */
    bool afternoon_marked, morning_marked;
};

/* "9", "9:30", "0930", "9h30" or "9点半", in minutes. Returns -1 for none. */
static int take_digits(const struct token **at)
{
    const struct token *number = *at;
    if (!take_token(at, WORD_CLOCK) && !take_token(at, WORD_NUMBER))
        return -1;
    const struct token *mark = *at;
    bool has_mark = take_token(at, WORD_HOUR_MARK);
    if (number->kind == WORD_CLOCK)
        return number->value;
    if (number->digits > 2)
        return number->value % 100 < 60 ? number->value / 100 * 60 + number->value % 100 : -1;
    const struct token *minutes = *at;
    /* "9 h 30" has spaces on both sides of its mark, and "12h 14h" on one. */
    bool is_joined = minutes->text == mark->text + mark->length;
    bool is_spaced = mark->text != number->text + number->length && minutes->digits == 2 &&
                     minutes[1].kind != WORD_HOUR_MARK && mark->length <= 1;
    if (has_mark && minutes->kind == WORD_NUMBER && minutes->value < 60 &&
        (is_joined || is_spaced || minutes[1].kind == WORD_MINUTE_MARK)) {
        ++*at;
        take_token(at, WORD_MINUTE_MARK);
        return number->value * 60 + minutes->value;
    }
    return number->value * 60 + (has_mark && take_token(at, WORD_HALF) ? 30 : 0);
}

/* `begins` is the hour at which that part of the day can begin. */
static void put_in_period(struct time_of_day *time, int begins)
{
    int hour = time->minute / 60;
    bool is_night = begins == EVENING && hour < END_OF_NIGHT;
    time->minute -= begins == 0 && hour == 12 ? NOON : 0;
    time->minute += hour < begins && hour <= 12 && !is_night ? NOON : 0;
    time->afternoon_marked = begins >= 10 && time->minute >= NOON;
    time->morning_marked = begins == 1;
}

static bool take_time(const struct token **at, struct time_of_day *time)
{
    bool next_day = take_token(at, WORD_NEXT_DAY);
    *time = (struct time_of_day){(*at)->value, .unmistakable = true};
    if (take_token(at, WORD_NAMED_TIME))
        return true;
    const struct token *period = *at;
    bool has_period = take_token(at, WORD_PERIOD);
    *at += has_period && (*at)->kind == WORD_COLON;
    *at += has_period && (*at)->kind == WORD_FROM;
    const struct token *number = *at;
    time->minute = take_digits(at);
    if (time->minute < 0)
        return false;
    int hour = time->minute / 60;
    const struct token *suffix = *at;
    if (take_token(at, WORD_AM_PM)) {
        time->afternoon_marked = suffix->value;
        time->minute = time->minute % NOON + (suffix->value ? NOON : 0);
        return hour >= 1 && hour <= (suffix->value ? 23 : 12);
    }
    if (has_period || take_token(at, WORD_PERIOD_AFTER))
        put_in_period(time, has_period ? period->value : suffix->value);
    else
        time->unmistakable = *number->text == '0' || hour > 12 || number->digits == 4 || next_day ||
                             suffix->kind == WORD_NEXT_DAY;
    return true;
}

/* In "1-5pm" and "下午1点-5点", one mark serves both times. */
static void share_afternoon(struct time_of_day *from, struct time_of_day *to)
{
    if (!from->unmistakable && to->afternoon_marked && from->minute + NOON < to->minute)
        *from = (struct time_of_day){from->minute + NOON, .unmistakable = true};
    else if (!to->unmistakable && from->afternoon_marked && to->minute < from->minute &&
             to->minute + NOON > from->minute)
        *to = (struct time_of_day){to->minute + NOON, .unmistakable = true};
    /* 午前12時 is noon after a morning, and midnight after an evening. */
    if (to->morning_marked && to->minute / 60 == 12 && from->minute > to->minute)
        to->minute -= NOON;
}

static struct phrase range_text(int from, int to)
{
    return phrase_format("%02d:%02d-%02d:%02d", from / 60, from % 60, to / 60, to % 60);
}

static bool take_both_times(const struct token **at, struct time_of_day *from,
                            struct time_of_day *to)
{
    return take_time(at, from) && (take_token(at, WORD_DASH) || take_token(at, WORD_TO)) &&
           take_time(at, to);
}

/* "Thu until 20:00" and "金曜は20時まで" open when the days before them do. */
static bool take_closing_time(struct cursor *cursor, struct time_of_day *from,
                              struct time_of_day *to)
{
    const struct token *at = cursor->at;
    bool has_until = take_token(&at, WORD_TO);
    bool found = cursor->usual_start >= 0 && term_is_days(cursor->previous) && take_time(&at, to) &&
                 !token_is_range_mark(at) && (has_until || at->kind == WORD_TO_AFTER);
    *from = (struct time_of_day){cursor->usual_start, .unmistakable = true};
    cursor->at = found ? at : cursor->at;
    return found;
}

static const char *why_no_times(const struct token *first)
{
    if (first->kind == WORD_PERIOD || first->kind == WORD_PERIOD_AFTER || first->kind == WORD_AM_PM)
        return WORDED("fault.hours_no_times");
    if (first->kind == WORD_NUMBER && first[1].kind == WORD_DAY_MARK)
        return WORDED("fault.hours_no_month");
    return token_is_number(first) ? WORDED("fault.hours_no_range") : WORDED("fault.hours_stray");
}

void read_times(struct cursor *cursor, struct term *term)
{
    const struct token **at = &cursor->at;
    const struct token *first = *at;
    struct time_of_day from;
    struct time_of_day to;
    term->replaces = take_closing_time(cursor, &from, &to);
    if (!term->replaces && !take_both_times(at, &from, &to)) {
        stop_at(cursor->problem, (*at)->kind == WORD_LABEL ? *at : first, why_no_times(first));
        return;
    }
    take_token(at, WORD_NEXT_DAY);
    share_afternoon(&from, &to);
    /* People mean "9-5", "1-5" and the last of "9-12 7-9" otherwise than a 24-hour clock reads. */
    bool end_unclear =
        !to.unmistakable && to.minute < from.minute && to.minute + NOON > from.minute;
    bool start_unclear =
        !from.unmistakable && ((!to.unmistakable && from.minute < 7 * 60) ||
                               from.minute < min_int(cursor->previous_end, 10 * 60));
    int end = to.minute > from.minute ? to.minute : to.minute + MINUTES_A_DAY;
    if (first->could_be_dates) {
        stop_at(cursor->problem, first, WORDED("fault.hours_times_or_dates"));
    } else if (end_unclear || start_unclear) {
        struct phrase meant = range_text(from.minute + (end_unclear ? 0 : NOON),
                                         to.minute + (to.unmistakable ? 0 : NOON));
        stop_at_either(cursor->problem, first, meant.text, range_text(from.minute, to.minute).text);
    } else if (from.minute >= MINUTES_A_DAY ||
               end - from.minute > MINUTES_A_DAY - (from.minute > 0)) {
        stop_at(cursor->problem, first, WORDED("fault.hours_long_range"));
    } else {
        term->kind = TERM_TIMES;
        term->hours = (struct hour_range){0, from.minute, end};
        cursor->was_range = true;
        cursor->usual_start = cursor->usual_start == NO_START || cursor->usual_start == from.minute
                                  ? from.minute
                                  : STARTS_DIFFER;
    }
}
