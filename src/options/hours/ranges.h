/* Reads one range of times, of dates or of weekdays, and steps past its tokens. */
#pragma once

#include "options/hours/terms.h"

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
