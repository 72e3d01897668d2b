/* The words and numbers of opening hours, as signs and OpenStreetMap write them. */
#pragma once

#include <stdbool.h>

enum token_kind {
    TOKEN_END,
    TOKEN_UNKNOWN,
    TOKEN_FILLER, /* never in the result */
    TOKEN_SEPARATOR,
    TOKEN_DASH,
    TOKEN_CLOSED,
    TOKEN_EXCEPT,

    TOKEN_NUMBER,
    TOKEN_DAYS,  /* a bit for each, from Monday */
    TOKEN_MONTH, /* from 1 */
    TOKEN_DATE,  /* 20271224 */
    TOKEN_YEAR_MARK,
    TOKEN_MONTH_MARK,
    TOKEN_DAY_MARK,

    TOKEN_CLOCK,      /* "9:30", in minutes */
    TOKEN_NAMED_TIME, /* "noon", in minutes */
    TOKEN_ALL_DAY,
    TOKEN_AM_PM,  /* after a time: 1 for the afternoon */
    TOKEN_PERIOD, /* before a time: the hour at which that part of the day can begin */
    TOKEN_HOUR_MARK,
    TOKEN_HALF,
};

struct token {
    enum token_kind kind;
    int value;
    int digits;       /* of a number, or of a clock's hour */
    bool original;    /* version 0.1 knew this word */
    const char *text; /* where it is in the text */
    int length;
};

/* `text` is folded. The result ends in TOKEN_END, and is the caller's to free. */
struct token *hours_tokenize(const char *text);
