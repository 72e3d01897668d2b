#include "options/hours/terms.h"

enum { FIRST_YEAR = 2000, LAST_YEAR = 2199, BUDDHIST_ERA = 543 };

/* 0 for a part that is not given. */
struct date {
    int year, month, day;
};

static bool is_day(const struct token *token)
{
    enum word_kind next = token[1].kind;
    return token->kind == WORD_NUMBER && token->digits <= 2 && token->value >= 1 &&
           next != WORD_AM_PM && next != WORD_PERIOD_AFTER && next != WORD_HOUR_MARK &&
           next != WORD_MONTH_MARK;
}

static int take_day(const struct token **at)
{
    if (!is_day(*at))
        return 0;
    int day = (*at)++->value;
    take_token(at, WORD_DAY_MARK);
    return day;
}

/* Thailand counts from the Buddha. */
static int common_year(int year)
{
    return year >= FIRST_YEAR + BUDDHIST_ERA ? year - BUDDHIST_ERA : year;
}

static int take_year(const struct token **at)
{
    const struct token *token = *at;
    int year = common_year(token->value);
    if (token->kind != WORD_NUMBER || year < FIRST_YEAR || year > LAST_YEAR)
        return 0;
    /* "2030-2200" is a range of times. */
    if (token_is_range_mark(token + 1) && token[2].kind == WORD_NUMBER && token[2].digits == 4 &&
        token[3].kind != WORD_MONTH)
        return 0;
    ++*at;
    take_token(at, WORD_YEAR_MARK);
    return year;
}

static int take_month(const struct token **at)
{
    const struct token *token = *at;
    bool numbered = token->kind == WORD_NUMBER && token[1].kind == WORD_MONTH_MARK;
    *at += numbered ? 2 : token->kind == WORD_MONTH;
    return *at != token ? token->value : 0;
}

/* "2027-12-24", "2027 Dec 24", "Dec 24, 2027", "24 Dec", "12月24日" or, with no day, "Dec". Unless
 * `expects_day`, the numbers in "Dec 9-13" are left for times. */
static bool take_date(const struct cursor *cursor, const struct token **start, bool expects_day,
                      struct date *date)
{
    const struct token *at = *start;
    *date = (struct date){common_year(at->value / 10000), at->value / 100 % 100, at->value % 100};
    if (take_token(start, WORD_DATE)) {
        take_token(start, WORD_YEAR_MARK);
        /* No date is real that has no day. */
        date->day = date->day ? date->day : 32;
        return true;
    }
    date->year = take_year(&at);
    date->day = take_day(&at);
    date->month = take_month(&at);
    if (!date->month)
        return false;
    if (!date->day && (expects_day || !token_is_range_mark(at + 1)))
        date->day = take_day(&at);
    const struct token *after = at + (at->kind == WORD_COMMA);
    int year = date->year ? 0 : take_year(&after);
    /* A year that a month follows begins the next date. */
    if (year && after->kind != WORD_MONTH &&
        (after[-1].kind != WORD_YEAR_MARK || cursor->order != YEAR_FIRST)) {
        date->year = year;
        at = after;
    }
    *start = at;
    return true;
}

static bool is_real(struct date date)
{
    /* A date for every year may be 29 February. */
    int year = date.year ? date.year : FIRST_YEAR;
    return year >= FIRST_YEAR && year <= LAST_YEAR && date.month >= 1 && date.month <= 12 &&
           date.day <= days_in_month(year, date.month);
}

static void set_dates(struct date first, struct date last, struct term *term,
                      struct problem *problem)
{
    int from = first.month * 100 + max_int(first.day, 1);
    int to = last.month * 100 + (last.day ? last.day : 31);
    bool backwards = last.month == first.month && to < from && last.year <= first.year;
    if (first.year && !last.year)
        last.year = first.year + (to < from);
    if (last.year && !first.year)
        first.year = last.year - (to < from);
    if (!is_real(first) || !is_real(last)) {
        stop_at(problem, term->token, WORDED("fault.hours_no_date"));
        return;
    }
    last.day = last.day ? last.day : days_in_month(last.year ? last.year : FIRST_YEAR, last.month);
    term->dates = (struct date_span){first.year * 10000 + from,
                                     last.year * 10000 + last.month * 100 + last.day};
    if (backwards || (term->dates.last < term->dates.first && first.year))
        stop_at(problem, term->token, WORDED("fault.hours_backwards"));
    else
        term->kind = TERM_DATES;
}

/* A day with no month of its own: the first in "24-26 Dec" and "24, 25 and 31 Dec", or the last in
 * "Dec 25, 26". */
static bool take_lone_day(struct cursor *cursor, struct date *date)
{
    const struct term *previous = cursor->previous;
    const struct token *at = cursor->at;
    int day = take_day(&at);
    /* "1st Sunday" */
    if (!day || at->kind == WORD_DAYS)
        return false;
    bool ranged = token_is_range_mark(at);
    bool marked = at[-1].kind == WORD_DAY_MARK;
    const struct token *next = at + 1;
    for (const struct token *ahead = next;
         token_is_list_mark(at) && take_day(&ahead) && token_is_list_mark(ahead);)
        next = ++ahead;
    if ((ranged || token_is_list_mark(at)) && (is_day(next) || next->kind == WORD_DATE) &&
        take_date(cursor, &next, false, date)) {
        /* In "Mon 9-17 Aug closed", "9-17 Dec 25 closed" and "9-17 Apr-Oct", the numbers are times.
         */
        bool goes_on = (is_day(next) && !token_is_range_mark(next + 1)) ||
                       (token_is_range_mark(next) && next[1].kind == WORD_MONTH);
        if (ranged && !marked && (previous->kind == TERM_DAYS || goes_on))
            return false;
    } else if (previous->kind == TERM_DATES && previous->dates.last && !previous->is_months &&
               (!ranged || marked)) {
        *date = (struct date){previous->dates.last / 10000, previous->dates.last / 100 % 100, 0};
    } else {
        return false;
    }
    date->day = day;
    cursor->at = at;
    return true;
}

/* The first month of "4～10月". */
static bool take_lone_month(struct cursor *cursor, struct date *date)
{
    const struct token *at = cursor->at;
    bool found = at->kind == WORD_NUMBER && token_is_range_mark(at + 1) &&
                 at[2].kind == WORD_NUMBER && at[3].kind == WORD_MONTH_MARK;
    *date = (struct date){.month = at->value};
    cursor->at += found;
    return found;
}

/* Whether the numbers after a month, as in "Oct 9-17", are its times and not some of its days. They
 * are if nothing else could be its times. */
static bool has_times(const struct cursor *cursor, const struct token *at)
{
    for (;;) {
        if (at->kind != WORD_MONTH || at[1].kind != WORD_NUMBER || !token_is_range_mark(at + 2) ||
            !token_is_number(at + 3))
            return false;
        if (cursor->order == DAY_FIRST || !is_day(at + 3))
            return true;
        bool is_like_times = at[1].value >= 7 && at[1].value < at[3].value && at[3].value <= 24;
        if (cursor->is_closing || !is_like_times)
            return false;
        if (at[4].kind != WORD_MONTH && !token_is_list_mark(at + 4))
            return at[4].kind == WORD_END || at[4].kind == WORD_STOP;
        /* In a list, it is like the next item. */
        at += at[4].kind == WORD_MONTH ? 4 : 5;
        const struct token *day = at + (at->kind == WORD_MONTH);
        if (!is_day(day) || (day == at && token_is_range_mark(day + 1)))
            return true;
        if (!token_is_range_mark(day + 1))
            return cursor->has_season;
    }
}

bool read_dates(struct cursor *cursor, struct term *term)
{
    struct date first;
    if (!take_date(cursor, &cursor->at, !has_times(cursor, cursor->at), &first) &&
        !take_lone_month(cursor, &first) && !take_lone_day(cursor, &first))
        return false;
    struct date last = first;
    const struct token *end = cursor->at + 1;
    if (token_is_range_mark(cursor->at) && !take_date(cursor, &end, first.day > 0, &last)) {
        last = first;
        int day = first.day ? take_day(&end) : 0;
        /* In "Dec 24 - 9-13" the dash only leads to the times. */
        if (day && !token_is_range_mark(end) && !(day < first.day && cursor->at->kind == WORD_TO))
            last.day = day;
        else
            end = cursor->at + 1;
    }
    cursor->was_range = end > cursor->at + 1;
    cursor->at = cursor->was_range ? end : cursor->at;
    term->is_months = !first.day;
    set_dates(first, last, term, cursor->problem);
    cursor->has_season |= span_is_long(term->dates);
    return true;
}

void read_weekdays(struct cursor *cursor, struct term *term)
{
    const struct token *first = cursor->at++;
    int days = first->value;
    for (; token_is_range_mark(cursor->at) && cursor->at[1].kind == WORD_DAYS; cursor->at += 2)
        days |= cursor->at[1].value;
    /* "Mon-Wed-Fri" is a list. */
    cursor->was_range = cursor->at == first + 3;
    for (int day = first->value; cursor->was_range && !(day & first[2].value); days |= day)
        day = (day << 1 | day >> 6) & EVERY_DAY;
    term->kind = TERM_DAYS;
    term->hours.days = days;
}
