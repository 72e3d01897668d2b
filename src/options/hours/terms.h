/* Reads tokens into the terms that hours are made of: weekdays, dates, times, and the words that
 * close them. */
#pragma once

#include "base/message.h"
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
    struct phrase text; /* a packed message */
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

/* The same, where it has two meanings. */
static inline void stop_at_either(struct problem *problem, const struct token *token,
                                  const char *one, const char *other)
{
    struct buffer both = {0};
    message_add(&both, MESSAGE("fault.hours_either", one, other));
    stop_at(problem, token, both.data);
    buffer_free(&both);
}

/* The result ends in TERM_END, and is the caller's to free. NULL if there is a problem. */
struct term *hours_read_terms(const struct tokens *tokens, struct problem *problem);

/* What follows is between terms.c and the files that read one range of times, of dates or of
 * weekdays, and step past its tokens. */
enum { NO_START = -1, STARTS_DIFFER = -2 };

struct cursor {
    const struct token *at;
    enum date_order order;
    const struct term *previous;
    int previous_end; /* of the same days' times before, or 0 */
    int usual_start;  /* of all the times before, or one of the above */
    bool is_closing;  /* the days that are being read follow "closed" or "except" */
    bool has_season;  /* one was read before */
    bool was_range;   /* what was read last had two ends */
    struct problem *problem;
};

static inline bool take_token(const struct token **at, enum word_kind kind)
{
    bool found = (*at)->kind == kind;
    *at += found;
    return found;
}

/* Each gives `term` its kind, which is TERM_BAD if there is a problem. The last returns false if
 * the tokens are no dates. */
void read_times(struct cursor *cursor, struct term *term);
void read_weekdays(struct cursor *cursor, struct term *term);
bool read_dates(struct cursor *cursor, struct term *term);
