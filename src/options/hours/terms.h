/* Reads tokens into the terms that hours are made of: weekdays, dates, times, "closed", "except".
 */
#pragma once

#include "options/hours/hours.h"
#include "options/hours/tokens.h"

enum term_kind { TERM_END, TERM_BAD, TERM_DAYS, TERM_DATES, TERM_TIMES, TERM_CLOSED, TERM_EXCEPT };

struct term {
    enum term_kind kind;
    bool separated; /* by a comma or the like, from the term before */
    const struct token *token;
    struct hour_range hours; /* its days, or its times */
    struct date_span dates;
    const char *problem; /* of TERM_BAD; NULL if there is nothing to add to its token */
};

/* The result ends in TERM_END or TERM_BAD, and is the caller's to free. */
struct term *hours_read_terms(const struct token *tokens);
