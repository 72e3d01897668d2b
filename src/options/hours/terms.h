/* Reads tokens into the terms that hours are made of: weekdays, dates, times, and the words that
 * close them. */
#pragma once

#include "base/phrase.h"
#include "options/hours/hours.h"
#include "options/hours/tokens.h"

enum term_kind {
    TERM_END,
    TERM_BAD,
    TERM_DAYS,
    TERM_DATES,
    TERM_TIMES,
    TERM_CLOSED,
    TERM_EXCEPT,
    TERM_PAUSE
};

/* What parts a term from the one before, from the weakest. */
enum gap { GAP_NONE, GAP_BRACKET, GAP_AND, GAP_COMMA, GAP_STOP };

struct term {
    enum term_kind kind;
    enum gap gap;
    bool after_colon, after_open, in_brackets;
    bool replaces;  /* times such as "until 20:00", which take the place of their days' others */
    bool is_months; /* dates that were written with no days */
    bool owns_next; /* times or "closed" that the days after it belong to */
    const struct token *token;
    struct hour_range hours; /* its days or its times; for a date, the weekday written beside it */
    struct date_span dates;  /* 0 for all year */
};

/* Why the reading stopped, and where. */
struct problem {
    const struct token *token;
    struct phrase text;
};

static inline bool term_is_days(const struct term *term)
{
    return term->kind == TERM_DAYS || term->kind == TERM_DATES;
}

static inline bool term_is_apart(const struct term *term)
{
    return term->gap >= GAP_AND;
}

/* Always false. */
static inline bool stop_at(struct problem *problem, const struct token *token, const char *text)
{
    *problem = (struct problem){token, phrase_format("%s", text)};
    return false;
}

/* The result ends in TERM_END, and is the caller's to free. NULL if there is a problem. */
struct term *hours_read_terms(const struct tokens *tokens, struct problem *problem);
