#include "options/hours/terms.h"

#include "base/alloc.h"

enum { NOON = 12 * 60, FIRST_YEAR = 2000, LAST_YEAR = 2199 };

static bool take(const struct token **at, enum token_kind kind)
{
    bool found = (*at)->kind == kind;
    *at += found;
    return found;
}

struct time_of_day {
    int minute;
    bool unmistakable; /* "5pm", "05:00" and "17:00" are; "5:00" is not */
    bool afternoon_marked;
};

/* "9", "9:30", "0930", "9h30" or "9点半", in minutes. Returns -1 for none. */
static int take_digits(const struct token **at)
{
    const struct token *number = *at;
    if (take(at, TOKEN_CLOCK))
        return number->value;
    if (!take(at, TOKEN_NUMBER))
        return -1;
    if (number->digits > 2)
        return number->value % 100 < 60 ? number->value / 100 * 60 + number->value % 100 : -1;
    if (!take(at, TOKEN_HOUR_MARK))
        return number->value * 60;
    const struct token *mark = *at - 1;
    const struct token *minutes = *at;
    if (minutes->text == mark->text + mark->length && minutes->value < 60 && take(at, TOKEN_NUMBER))
        return number->value * 60 + minutes->value;
    return number->value * 60 + (take(at, TOKEN_HALF) ? 30 : 0);
}

static bool take_time(const struct token **at, struct time_of_day *time)
{
    *time = (struct time_of_day){(*at)->value, .unmistakable = true};
    if (take(at, TOKEN_NAMED_TIME))
        return true;
    const struct token *period = *at;
    bool has_period = take(at, TOKEN_PERIOD);
    const struct token *number = *at;
    time->minute = take_digits(at);
    if (time->minute < 0)
        return false;
    int hour = time->minute / 60;
    const struct token *suffix = *at;
    if (take(at, TOKEN_AM_PM)) {
        time->afternoon_marked = suffix->value;
        time->minute = time->minute % NOON + (suffix->value ? NOON : 0);
        return hour >= 1 && hour <= 12;
    }
    if (has_period) {
        time->minute -= period->value == 0 && hour == 12 ? NOON : 0;
        time->minute += hour < period->value && hour <= 12 ? NOON : 0;
        time->afternoon_marked = period->value >= 12;
        return true;
    }
    time->unmistakable = *number->text == '0' || hour > 12 || number->digits == 4;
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
}

/* `previous_end` is that of the same days' times before, or 0. */
static void read_times(const struct token **at, int previous_end, struct term *term)
{
    struct time_of_day from;
    struct time_of_day to;
    if (!take_time(at, &from) || !take(at, TOKEN_DASH) || !take_time(at, &to)) {
        term->token = (*at)->kind == TOKEN_END ? term->token : *at;
        return;
    }
    share_afternoon(&from, &to);
    /* People mean "9-5", "1-5" and the last of "9-12 7-9" otherwise than a 24-hour clock reads. */
    bool end_unclear =
        !to.unmistakable && to.minute < from.minute && to.minute + NOON > from.minute;
    bool start_unclear = !from.unmistakable && ((!to.unmistakable && from.minute < 7 * 60) ||
                                                from.minute < min_int(previous_end, 10 * 60));
    int end = to.minute > from.minute ? to.minute : to.minute + MINUTES_A_DAY;
    if (end_unclear || start_unclear) {
        term->problem = "which could be in the morning or the afternoon";
    } else if (from.minute >= MINUTES_A_DAY ||
               end - from.minute > MINUTES_A_DAY - (from.minute > 0)) {
        term->problem = "which is no range of times within one day";
    } else {
        term->kind = TERM_TIMES;
        term->hours = (struct hour_range){0, from.minute, end};
    }
}

/* 0 for a part that is not given. */
struct date {
    int year, month, day;
};

static bool is_day(const struct token *token)
{
    return token->kind == TOKEN_NUMBER && token->digits <= 2 && token->value >= 1 &&
           token[1].kind != TOKEN_AM_PM && token[1].kind != TOKEN_HOUR_MARK &&
           token[1].kind != TOKEN_MONTH_MARK;
}

static int take_day(const struct token **at)
{
    if (!is_day(*at))
        return 0;
    int day = (*at)++->value;
    take(at, TOKEN_DAY_MARK);
    return day;
}

static int take_year(const struct token **at)
{
    const struct token *token = *at;
    if (token->kind != TOKEN_NUMBER || token->value < FIRST_YEAR || token->value > LAST_YEAR)
        return 0;
    /* "2030-2200" is a range of times. */
    if (token[1].kind == TOKEN_DASH && token[2].kind == TOKEN_NUMBER && token[2].digits == 4 &&
        token[3].kind != TOKEN_MONTH)
        return 0;
    ++*at;
    take(at, TOKEN_YEAR_MARK);
    return token->value;
}

static int take_month(const struct token **at)
{
    const struct token *token = *at;
    bool numbered = token->kind == TOKEN_NUMBER && token[1].kind == TOKEN_MONTH_MARK;
    *at += numbered ? 2 : token->kind == TOKEN_MONTH;
    return *at != token ? token->value : 0;
}

/* "2027-12-24", "2027 Dec 24", "Dec 24, 2027", "24 Dec", "12月24日" or, with no day, "Dec". */
static bool take_date(const struct token **start, bool with_day, struct date *date)
{
    const struct token *at = *start;
    *date = (struct date){at->value / 10000, at->value / 100 % 100, at->value % 100};
    if (take(start, TOKEN_DATE))
        return date->year >= FIRST_YEAR && date->year <= LAST_YEAR && date->month && date->day;
    date->year = take_year(&at);
    date->day = take_day(&at);
    date->month = take_month(&at);
    if (!date->month)
        return false;
    if (!date->day && with_day)
        date->day = take_day(&at);
    const struct token *after = at + (at->kind == TOKEN_SEPARATOR);
    int year = date->year ? 0 : take_year(&after);
    /* A year that a month follows begins the next date. */
    if (year && after->kind != TOKEN_MONTH && after[-1].kind != TOKEN_YEAR_MARK) {
        date->year = year;
        at = after;
    }
    *start = at;
    return true;
}

static bool is_real(struct date date)
{
    /* A date for every year may be 29 February. */
    int number = (date.year ? date.year : 2000) * 10000 + date.month * 100 + date.day;
    return date.month <= 12 && date.day <= 31 && date_days_before(number, 0) == number;
}

static void set_dates(struct date first, struct date last, struct term *term)
{
    int from = first.month * 100 + max_int(first.day, 1);
    int to = last.month * 100 + (last.day ? last.day : 31);
    if (first.year && !last.year)
        last.year = first.year + (to < from);
    if (last.year && !first.year)
        first.year = last.year - (to < from);
    if (!last.day)
        last.day =
            date_days_before((last.year ? last.year : 2000) * 10000 + last.month * 100 + 101, 1) %
            100;
    first.day = max_int(first.day, 1);
    term->dates = (struct date_span){first.year * 10000 + from,
                                     last.year * 10000 + last.month * 100 + last.day};
    bool backwards = term->dates.last < term->dates.first && first.year;
    if (!is_real(first) || !is_real(last) || backwards)
        term->problem = backwards ? "whose dates run backwards" : "which is no real date";
    else
        term->kind = TERM_DATES;
}

/* A day with no month of its own: the first in "24-26 Dec" and "25 and 26 Dec", or the last in
 * "Dec 25, 26". */
static bool take_lone_day(const struct token **start, const struct term *previous,
                          struct date *date)
{
    const struct token *at = *start;
    int day = take_day(&at);
    bool ranged = at->kind == TOKEN_DASH;
    const struct token *next = at + 1;
    if (day && (ranged || at->kind == TOKEN_SEPARATOR) && is_day(next) &&
        take_date(&next, true, date)) {
        /* In "Mon 9-17 Aug closed" and "9-17 Dec 25 closed", the numbers are times. */
        if (ranged && (previous->kind == TERM_DAYS || (is_day(next) && next[1].kind != TOKEN_DASH)))
            return false;
    } else if (day && previous->kind == TERM_DATES && (!ranged || at[-1].kind == TOKEN_DAY_MARK)) {
        *date = (struct date){previous->dates.last / 10000, previous->dates.last / 100 % 100, 0};
    } else {
        return false;
    }
    date->day = day;
    *start = at;
    return true;
}

static bool read_dates(const struct token **at, const struct term *previous, struct term *term)
{
    struct date first;
    if (!take_date(at, true, &first) && !take_lone_day(at, previous, &first))
        return false;
    struct date last = first;
    const struct token *end = *at;
    if (take(&end, TOKEN_DASH)) {
        if (take_date(&end, first.day > 0, &last)) {
            *at = end;
        } else {
            last = first;
            int day = first.day ? take_day(&end) : 0;
            /* In "Dec 24 - 9-13" the dash only leads to the times. */
            if (day && end->kind != TOKEN_DASH) {
                last.day = day;
                *at = end;
            }
        }
    }
    if (last.month == first.month && last.day < first.day) {
        term->problem = "whose dates run backwards";
        if (last.year <= first.year)
            return true;
    }
    set_dates(first, last, term);
    return true;
}

static int take_days(const struct token **at)
{
    int days = (*at)++->value;
    if ((*at)->kind != TOKEN_DASH || (*at)[1].kind != TOKEN_DAYS)
        return days;
    int last = (*at)[1].value;
    *at += 2;
    for (int day = days; !(day & last); days |= day)
        day = (day << 1 | day >> 6) & EVERY_DAY;
    return days | last;
}

struct term *hours_read_terms(const struct token *tokens)
{
    size_t count = 1;
    while (tokens[count - 1].kind != TOKEN_END)
        count++;
    struct term *terms = alloc_array(count, sizeof(*terms));
    struct term previous = {.kind = TERM_END};
    int previous_end = 0;
    const struct token *at = tokens;
    for (struct term *term = terms;; previous = *term++) {
        /* "Mon - 9-17" */
        if (previous.kind == TERM_DAYS || previous.kind == TERM_DATES)
            take(&at, TOKEN_DASH);
        while (take(&at, TOKEN_SEPARATOR))
            term->separated = true;
        term->token = at;
        term->kind = at->kind == TOKEN_END ? TERM_END : TERM_BAD;
        if (at->kind == TOKEN_DAYS) {
            term->kind = TERM_DAYS;
            term->hours.days = take_days(&at);
        } else if (take(&at, TOKEN_CLOSED) || take(&at, TOKEN_EXCEPT)) {
            term->kind = term->token->kind == TOKEN_CLOSED ? TERM_CLOSED : TERM_EXCEPT;
        } else if (take(&at, TOKEN_ALL_DAY)) {
            term->kind = TERM_TIMES;
            term->hours.to = MINUTES_A_DAY;
        } else if (at->kind != TOKEN_END && !read_dates(&at, &previous, term)) {
            read_times(&at, previous_end, term);
        }
        if (term->kind == TERM_END || term->kind == TERM_BAD)
            return terms;
        if (term->kind != TERM_CLOSED)
            previous_end = term->hours.to;
    }
}
