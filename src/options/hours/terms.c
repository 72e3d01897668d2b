#include "options/hours/terms.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

struct reader {
    struct cursor cursor;
    struct term *terms, *end;
    struct term next;          /* what is known of it from the marks before it */
    const struct token *label; /* one whose dates have not come yet */
    int brackets;
};

static void widen_gap(struct term *term, enum gap gap)
{
    term->gap = gap > term->gap ? gap : term->gap;
}

/* In "Mon - 9-17", "Apr-Oct - Tue-Sun" and "9-17 - Sat", a dash makes no range. */
static bool take_loose_dash(struct reader *reader)
{
    const struct token *next = reader->cursor.at + 1;
    const struct term *previous = reader->cursor.previous;
    bool leads_to_days =
        next->kind == WORD_DAYS || next->kind == WORD_MONTH || next->kind == WORD_DATE;
    /* In a table, "Tue -" is a day with no times, which must not get those of the next line. */
    bool is_blank = previous->kind == TERM_DAYS && reader->next.gap == GAP_NONE &&
                    (next->kind == WORD_STOP || next->kind == WORD_COMMA) &&
                    next[1].kind == WORD_DAYS;
    bool is_broken_range = leads_to_days && term_is_days(previous) && !reader->cursor.was_range &&
                           reader->next.gap == GAP_NONE;
    if (previous->kind == TERM_TIMES)
        widen_gap(&reader->next, GAP_COMMA);
    return !is_blank && !is_broken_range;
}

/* Steps past one mark or word that stands between terms. */
static bool take_mark(struct reader *reader)
{
    const struct token *token = reader->cursor.at;
    struct term *next = &reader->next;
    switch (token->kind) {
    case WORD_AND:
    case WORD_COMMA:
    case WORD_STOP:
        widen_gap(next, token->kind == WORD_AND     ? GAP_AND
                        : token->kind == WORD_COMMA ? GAP_COMMA
                                                    : GAP_STOP);
        break;
    case WORD_BRACKET:
        widen_gap(next, GAP_BRACKET);
        reader->brackets += token->value;
        break;
    case WORD_COLON:
        next->after_colon = true;
        break;
    case WORD_OPEN:
        next->after_open = true;
        break;
    case WORD_LABEL:
        /* "Christmas Day (Dec 25)" and "Dec 25 (Christmas Day)" */
        if (!reader->label &&
            (reader->cursor.previous->kind != TERM_DATES || next->gap != GAP_BRACKET))
            reader->label = token;
        break;
    case WORD_DASH:
        if (!take_loose_dash(reader))
            return false;
        break;
    default:
        return false;
    }
    reader->cursor.at++;
    return true;
}

/* "月曜を除く" becomes "except Monday". */
static bool move_except_forward(struct reader *reader)
{
    struct term *first = reader->end;
    while (first > reader->terms && term_is_days(first - 1) &&
           (first == reader->end || first->gap == GAP_AND ||
            (first->gap == GAP_COMMA && first[-1].gap != GAP_STOP && first - 1 > reader->terms)))
        first--;
    if (first == reader->end)
        return stop_at(reader->cursor.problem, reader->cursor.at,
                       WORDED("fault.hours_days_before"));
    memmove(first + 1, first, sizeof(*first) * (size_t)(reader->end++ - first));
    first->kind = TERM_EXCEPT;
    first->token = reader->cursor.at++;
    first[1].gap = GAP_NONE;
    first[1].after_open = false;
    reader->next = (struct term){.gap = GAP_BRACKET};
    return true;
}

static void read_term(struct cursor *cursor, struct term *term)
{
    const struct token *token = cursor->at;
    cursor->was_range = false;
    if (token->kind == WORD_DAYS) {
        read_weekdays(cursor, term);
    } else if (take_token(&cursor->at, WORD_CLOSED) || take_token(&cursor->at, WORD_EXCEPT) ||
               take_token(&cursor->at, WORD_PAUSE)) {
        term->kind = token->kind == WORD_CLOSED   ? TERM_CLOSED
                     : token->kind == WORD_EXCEPT ? TERM_EXCEPT
                                                  : TERM_PAUSE;
    } else if (take_token(&cursor->at, WORD_ALL_DAY)) {
        term->kind = TERM_TIMES;
        term->hours.to = MINUTES_A_DAY;
    } else if (take_token(&cursor->at, WORD_ALL_YEAR)) {
        term->kind = TERM_DATES;
    } else if (!read_dates(cursor, term)) {
        read_times(cursor, term);
    }
}

static bool is_one_date(const struct term *term)
{
    return term->kind == TERM_DATES && term->dates.first && term->dates.first == term->dates.last;
}

static bool is_one_weekday(const struct term *term)
{
    return term->kind == TERM_DAYS && __builtin_popcount((unsigned)term->hours.days) == 1;
}

/* "Fri 24 Dec" and "12月24日(金)" are each one term. */
static bool join_weekday_to_date(struct reader *reader)
{
    struct term *last = reader->end - 1;
    if (last == reader->terms)
        return true;
    struct term *before = last - 1;
    if (is_one_weekday(before) && is_one_date(last) && last->gap == GAP_NONE &&
        !last->after_colon) {
        before->kind = TERM_DATES;
        before->dates = last->dates;
    } else if (is_one_date(before) && is_one_weekday(last) && last->gap == GAP_BRACKET &&
               last->in_brackets) {
        before->hours.days = last->hours.days;
    } else {
        return true;
    }
    reader->end--;
    return span_is_yearly(before->dates) ||
           before->hours.days == 1 << date_weekday(before->dates.first) ||
           stop_at(reader->cursor.problem, before->token, WORDED("fault.hours_weekday"));
}

static bool is_parted(const struct token *first, const struct token *last)
{
    while (first < last && !token_is_list_mark(first) && first->kind != WORD_STOP)
        first++;
    return first < last;
}

static bool add_term(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    struct term *term = reader->end++;
    const struct token *from = cursor->at;
    bool has_from = take_token(&cursor->at, WORD_FROM);
    *term = reader->next;
    term->kind = TERM_BAD;
    term->token = cursor->at;
    term->in_brackets = reader->brackets > 0;
    reader->next = (struct term){0};
    read_term(cursor, term);
    if (term->kind == TERM_BAD)
        return false;
    if (reader->label && (term->kind != TERM_DATES || is_parted(reader->label, term->token)))
        return stop_at(cursor->problem, reader->label, "");
    reader->label = NULL;
    bool has_until = take_token(&cursor->at, WORD_TO_AFTER);
    if ((has_from || has_until) && !cursor->was_range)
        return stop_at(cursor->problem, from, WORDED("fault.hours_both_days"));
    /* The dot of "17 h." also ends the sentence in "14-17 h. Fermé le lundi". */
    const struct token *next = cursor->at;
    if (term->kind == TERM_TIMES && next[-1].text[next[-1].length - 1] == '.' &&
        (next->kind == WORD_CLOSED || (next->kind == WORD_DAYS && next[1].kind == WORD_CLOSED)))
        reader->next.gap = GAP_STOP;
    /* In "Mon closed, Oct 9-17", the days that are closed came first. */
    if (!term_is_days(term))
        cursor->is_closing =
            term->kind != TERM_TIMES && !token_is_list_mark(next) && next->kind != WORD_STOP;
    if (term->kind != TERM_CLOSED)
        cursor->previous_end = term->hours.to;
    return join_weekday_to_date(reader);
}

/* In "9-17 Mon-Fri 10-14 Sat" each range has the days after it, but in "9-17 Sat 10-14" the first
 * has none. Only the end of the text shows which, so this works backwards. */
static void find_owners(struct term *terms, struct term *end)
{
    for (struct term *term = end - 1; term >= terms; term--) {
        const struct term *next = term + 1;
        if (term_is_days(term) || !term_is_days(next) || next->after_open ||
            (term_is_apart(next) && !(next->after_colon && term->kind == TERM_CLOSED)))
            continue;
        bool can_be_parted = false;
        for (next++; term_is_days(next); next++)
            can_be_parted |=
                next->gap > GAP_NONE || next->after_open || next->kind == next[-1].kind;
        /* "10-18 (Apr-Oct), Sat 10-16" */
        bool is_aside = term[1].in_brackets > term->in_brackets && !next->in_brackets;
        /* "Mon, Wed 9-13" stays one rule after "Sat 9-17 ", but not after "Nov-Mar closed ". */
        bool needs_days = term == terms || !term_is_days(term - 1) ||
                          (term->kind == TERM_CLOSED && span_is_long(term[-1].dates) &&
                           term[1].kind == TERM_DAYS);
        bool is_wanted = (next->kind == TERM_TIMES || next->kind == TERM_CLOSED) &&
                         !term_is_apart(next) && !next->owns_next;
        term->owns_next = !is_wanted || is_aside || (can_be_parted && needs_days);
    }
}

struct term *hours_read_terms(const struct tokens *tokens, struct problem *problem)
{
    size_t count = 1;
    while (tokens->items[count - 1].kind != WORD_END)
        count++;
    static const struct term none = {.kind = TERM_END};
    struct reader reader = {
        .cursor = {tokens->items, tokens->order, .usual_start = NO_START, .problem = problem}};
    reader.terms = reader.end = alloc_array(count + 1, sizeof(*reader.terms));
    bool is_good = true;
    while (is_good && reader.cursor.at->kind != WORD_END) {
        reader.cursor.previous = reader.end > reader.terms ? reader.end - 1 : &none;
        if (reader.cursor.at->kind == WORD_EXCEPT_AFTER)
            is_good = move_except_forward(&reader);
        else if (!take_mark(&reader))
            is_good = add_term(&reader);
    }
    if (!is_good || (reader.label && !stop_at(problem, reader.label, ""))) {
        free(reader.terms);
        return NULL;
    }
    *reader.end = (struct term){TERM_END, GAP_STOP, .token = reader.cursor.at};
    find_owners(reader.terms, reader.end);
    return reader.terms;
}
