#include "options/hours/tokens.h"

#include <glib.h>
#include <string.h>

static bool is_joined(const struct token *token)
{
    return token[-1].text && token[-1].text + token[-1].length == token->text;
}

static bool could_be(const struct token *token, enum word_kind kind)
{
    return token->kind == kind || token->other.kind == kind;
}

static bool is_surely(const struct token *token, enum word_kind kind)
{
    return token->kind == kind && token->other.kind == WORD_UNKNOWN;
}

/* The token becomes `kind` if `condition` holds, and else takes its other sense. */
static void decide(struct token *token, enum word_kind kind, bool condition)
{
    if ((token->kind == kind) != condition) {
        token->kind = token->other.kind;
        token->value = token->other.value;
    }
    token->other = (struct meaning){0};
}

static bool is_mark_of_number(const struct token *token)
{
    if (could_be(token, WORD_FILLER))
        return token_is_number(token - 1);
    /* "12 月 25 日" has spaces, but "9-17 月" and "Dec 25 Th" have a day of the week. */
    return token[-1].kind == WORD_NUMBER && (is_joined(token) || (!token_is_range_mark(token - 2) &&
                                                                  !g_ascii_isalpha(*token->text)));
}

static bool begins_rule(const struct token *token)
{
    return token->kind == WORD_DAYS ||
           (token->kind == WORD_MONTH && token[-1].kind != WORD_NUMBER &&
            token[-1].kind != WORD_EXCEPT);
}

/* The kind of the name that `is_link` joins it to, on either side; else WORD_UNKNOWN. */
static enum word_kind linked_kind(const struct token *token, bool (*is_link)(const struct token *))
{
    for (int way = -1; way <= 1; way += 2) {
        const struct token *name = token + way + way;
        /* A comma after a month may as well end its rule. */
        bool may_end = way < 0 && token[-1].kind == WORD_COMMA && name->kind == WORD_MONTH &&
                       (name->value != 2 || !begins_rule(name));
        if (is_link(token + way) && !may_end &&
            (is_surely(name, WORD_DAYS) || is_surely(name, WORD_MONTH)))
            return name->kind;
    }
    return WORD_UNKNOWN;
}

/* "Mar" is like the names that it is joined to. Among other weekdays it is one, and among months it
 * stays undecided, since they may have weekdays too. */
static void choose_day_or_month(struct token *token, const struct token *first)
{
    enum word_kind kind = linked_kind(token, token_is_range_mark);
    kind = kind ? kind : linked_kind(token, token_is_list_mark);
    bool has_day = token[-1].kind == WORD_NUMBER && !token_is_range_mark(token - 2);
    bool has_weekdays = token[1 + (token[1].kind == WORD_COLON)].kind == WORD_DAYS;
    const struct token *name = token - 1;
    while (name >= first && !begins_rule(name))
        name--;
    if (kind)
        decide(token, kind, true);
    else if (has_day || has_weekdays)
        decide(token, WORD_MONTH, true);
    else if (name->kind != WORD_MONTH || name + 1 + (name[1].kind == WORD_COLON) == token)
        decide(token, WORD_DAYS, true);
}

static bool begins_phrase(const struct token *token)
{
    enum word_kind before = token[-1].kind;
    return before == WORD_CLOSED || before == WORD_OPEN || token_is_list_mark(token - 1);
}

static void choose_word(struct token *token, const struct token *first)
{
    static const enum word_kind marks[] = {WORD_MONTH_MARK, WORD_DAY_MARK, WORD_HOUR_MARK};
    for (int i = 0; i < COUNT(marks); i++) {
        if (could_be(token, marks[i])) {
            decide(token, marks[i], is_mark_of_number(token));
            return;
        }
    }
    const struct token *next =
        token + 1 + (token[1].kind == WORD_COLON || token[1].kind == WORD_DASH);
    const struct token *before = token - 1 - (token[-1].kind == WORD_DASH);
    bool follows_days = before->kind == WORD_DAYS;
    bool follows_time = token_is_number(token - 1) || token[-1].kind == WORD_HOUR_MARK;
    bool leads_times = token_is_number(next) || next->kind == WORD_FROM;
    bool leads_days = next->kind == WORD_DAYS || next->kind == WORD_MONTH;
    if (could_be(token, WORD_MONTH))
        choose_day_or_month(token, first);
    else if (could_be(token, WORD_CLOSED)) /* выходные: the weekend, or days off */
        decide(token, WORD_DAYS, !follows_days && (leads_times || next->kind == WORD_CLOSED));
    else if (could_be(token, WORD_FILLER)) /* "9h às 18h", but "às segundas" */
        decide(token, WORD_FILLER,
               begins_phrase(token) || (next->kind == WORD_DAYS && !follows_days));
    else if (could_be(token, WORD_EXCEPT)) /* "escluso agosto", or "agosto escluso" */
        decide(token, WORD_EXCEPT, leads_days || (!follows_days && before->kind != WORD_MONTH));
    else /* Vietnamese has a part of the day before or after its time, and tối is like tới. */
        decide(token, WORD_PERIOD_AFTER,
               follows_time && !(could_be(token, WORD_TO) && token_is_number(next)));
}

static bool is_loose_clock(const struct token *token)
{
    return token->kind == WORD_NUMBER && token->digits <= 2 && token->value <= 24 &&
           is_joined(token + 1) && (*token[1].text == ',' || *token[1].text == '-') &&
           is_joined(token + 2) && token[2].kind == WORD_NUMBER && token[2].digits == 2 &&
           (token[2].value == 0 || token[2].value == 30);
}

/* Italian "8,30-12,30" and Russian "с 9-00 до 18-00". */
static void join_loose_clocks(struct token *token)
{
    if (!is_loose_clock(token) || !token_is_range_mark(token + 3) || !is_loose_clock(token + 4))
        return;
    for (struct token *hour = token; hour <= token + 4; hour += 4) {
        hour->kind = WORD_CLOCK;
        hour->value = hour->value * 60 + hour[2].value;
        hour[1].kind = hour[2].kind = WORD_FILLER;
    }
}

/* Vietnamese numbers its weekdays, and says "thứ" once in "thứ 2-6" and "thứ 2, 4, 6". */
static void number_weekday(struct token *token)
{
    const struct token *name = token - 2;
    if (token->kind != WORD_NUMBER || token->digits > 1 || name->kind != WORD_DAYS ||
        __builtin_popcount((unsigned)name->value) > 1 ||
        !(token_is_range_mark(token - 1) || token_is_list_mark(token - 1)))
        return;
    int number = g_ascii_digit_value(name->text[name->length - 1]);
    int day = __builtin_ctz((unsigned)name->value) + token->value - number;
    bool is_time = token_is_range_mark(token + 1) || token[1].kind == WORD_HOUR_MARK;
    if (number > 0 && token->value > number && day < 7 && !is_time) {
        token->kind = WORD_DAYS;
        token->value = 1 << day;
    }
}

static bool has_dot_after(const struct token *token)
{
    return token[1].kind == WORD_STOP && *token[1].text == '.' && is_joined(token + 1);
}

/* Of a clock with a dot that could be a date: 1224 for "24.12". Else 0. */
static int clock_as_date(const struct token *token, enum date_order order)
{
    if (token->kind != WORD_CLOCK || token->text[token->digits] != '.')
        return 0;
    int day = order == YEAR_FIRST ? token->value % 60 : token->value / 60;
    int month = order == YEAR_FIRST ? token->value / 60 : token->value % 60;
    return day >= 1 && day <= 31 && month >= 1 && month <= 12 ? month * 100 + day : 0;
}

static bool is_no_usual_time(const struct token *token)
{
    return token->kind == WORD_CLOCK && (token->value % 5 != 0 || token->value >= 25 * 60);
}

/* `token` is a clock that could be a date. */
static bool is_date(struct token *token, enum date_order order)
{
    const struct token *next = token + 1 + has_dot_after(token);
    if (token_is_range_mark(token - 1))
        return token[-2].kind == WORD_DATE || token[-2].kind == WORD_DAY_MARK ||
               (token[-2].kind == WORD_FILLER && *token[-2].text == '.') ||
               (token[-2].kind == WORD_NUMBER && token->value >= 25 * 60);
    if (!token_is_range_mark(next))
        return next->kind != WORD_HOUR_MARK && next->kind != WORD_AM_PM &&
               next->kind != WORD_PERIOD_AFTER;
    const struct token *last = next + 1;
    if (!clock_as_date(last, order))
        return last->kind == WORD_DATE;
    const struct token *after = last + 1 + has_dot_after(last);
    /* "01.05-15.10 10:00-18:00" is a season, or a day with two ranges of times. */
    token->could_be_dates =
        token_is_number(after) && token[-1].kind != WORD_DAYS && order != YEAR_FIRST;
    return has_dot_after(token) || is_no_usual_time(token) || is_no_usual_time(last) ||
           token[-1].kind == WORD_CLOSED || after->kind == WORD_CLOSED || after->kind == WORD_COLON;
}

/* "24." in "24. Dezember", "24.-26.12." and "24. und 31.12." */
static bool is_ordinal(const struct token *token)
{
    const struct token *next = token + 2;
    while (token_is_list_mark(next) && next[1].kind == WORD_NUMBER && has_dot_after(next + 1))
        next += 3;
    bool is_listed =
        token_is_list_mark(next) && (next[1].kind == WORD_CLOCK || next[1].kind == WORD_DATE);
    /* A sentence ends in "13h15." and in "Sa 9-13." */
    bool ends_times = (token[-1].kind == WORD_HOUR_MARK && is_joined(token)) ||
                      (token_is_range_mark(token - 1) && token_is_number(token - 2) &&
                       token[-3].kind == WORD_DAYS);
    return token->digits <= 2 && has_dot_after(token) && !ends_times &&
           (next->kind == WORD_MONTH || token_is_range_mark(next) || is_listed);
}

static void choose_dates(struct token *first, enum date_order order)
{
    for (struct token *token = first; token->kind != WORD_END; token++) {
        int date = clock_as_date(token, order);
        if (date && is_date(token, order)) {
            token->kind = WORD_DATE;
            token->value = date;
        }
        if (token->kind == WORD_NUMBER && order == DAY_FIRST && is_ordinal(token))
            token[1].kind = WORD_DAY_MARK;
        if (token->kind == WORD_DATE && has_dot_after(token) && token->value < 10000)
            token[1].kind = WORD_FILLER;
    }
}

/* Any date that can be read one way only shows how all are written. Otherwise the language does,
 * but English has both orders. */
static void choose_date_order(struct token *first, enum date_order order)
{
    bool day_first = false;
    bool month_first = false;
    for (const struct token *token = first; token->kind != WORD_END; token++) {
        day_first |= token->other.kind == WORD_DATE && !token->other.value;
        month_first |= token->other.kind == WORD_DATE && !token->value;
    }
    for (struct token *token = first; token->kind != WORD_END; token++) {
        if (token->other.kind != WORD_DATE)
            continue;
        bool has_dots = token->text[token->digits] == '.';
        bool swaps = day_first != month_first ? month_first : order == YEAR_FIRST;
        bool has_two = token->value && token->other.value && token->value != token->other.value;
        if (has_two && day_first == month_first &&
            (day_first || (order == MONTH_FIRST && !has_dots)))
            continue;
        if (token->other.value && (swaps || !token->value))
            token->value = token->other.value;
        token->other = (struct meaning){0};
    }
}

/* "Between 9 and 17" is "from 9 to 17". */
static void read_between(struct token *token)
{
    token->kind = WORD_FROM;
    while (token->kind != WORD_END && token->kind != WORD_AND && !token_is_range_mark(token))
        token++;
    if (token->kind == WORD_AND)
        token->kind = WORD_TO;
}

void choose_senses(struct token *first, const struct vocabulary *vocabulary)
{
    for (struct token *token = first; token->kind != WORD_END; token++) {
        if (token->other.kind != WORD_UNKNOWN && token->other.kind != token->kind)
            choose_word(token, first);
        join_loose_clocks(token);
        number_weekday(token);
        if (token->kind == WORD_BETWEEN)
            read_between(token);
        /* In 十月一日, the numerals are no days of the week. */
        if (token->kind == WORD_DAYS && token[-1].kind == WORD_MONTH && is_joined(token) &&
            g_utf8_strlen(token->text, token->length) == 1)
            token->kind = WORD_UNKNOWN;
    }
    choose_dates(first, vocabulary_date_order(vocabulary));
    choose_date_order(first, vocabulary_date_order(vocabulary));
}
