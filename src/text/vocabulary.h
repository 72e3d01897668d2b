/* The words in which each built-in language writes dates and opening hours. */
#pragma once

#include <stdbool.h>

enum word_kind {
    WORD_UNKNOWN,
    WORD_FILLER,
    WORD_LABEL, /* a season or a holiday */

    WORD_AND,
    WORD_COMMA,
    WORD_STOP,
    WORD_COLON,
    WORD_BRACKET, /* 1 opens, and -1 closes */

    WORD_DASH,
    WORD_FROM,
    WORD_TO,
    WORD_TO_AFTER,
    WORD_BETWEEN,
    WORD_LIMIT, /* makes a date the first or the last of something */

    WORD_OPEN,
    WORD_CLOSED,
    WORD_EXCEPT,
    WORD_EXCEPT_AFTER,
    WORD_PAUSE,

    WORD_DAYS,  /* a bit for each, from Monday */
    WORD_MONTH, /* from 1 */
    WORD_ALL_YEAR,
    WORD_YEAR_MARK,
    WORD_MONTH_MARK,
    WORD_DAY_MARK,
    WORD_HOUR_MARK,
    WORD_MINUTE_MARK,

    WORD_HALF,
    WORD_NAMED_TIME, /* in minutes */
    WORD_ALL_DAY,
    WORD_NEXT_DAY,
    WORD_AM_PM,        /* 1 for the afternoon */
    WORD_PERIOD,       /* before a time: the hour at which that part of the day can begin */
    WORD_PERIOD_AFTER, /* the same, after a time */

    /* No table has these. They are for a reader that keeps numbers among its words. */
    WORD_NUMBER,
    WORD_CLOCK, /* "9:30", in minutes */
    WORD_DATE,  /* 20271224, or 1224 */
    WORD_END,
};

struct meaning {
    enum word_kind kind;
    int value;
};

struct word {
    int length;                    /* in bytes; 0 for no word */
    struct meaning meaning, other; /* the other is unknown, unless it has two */
};

enum date_order { MONTH_FIRST, DAY_FIRST, YEAR_FIRST };

enum { MOST_VOCABULARIES = 24 };

struct vocabulary;

/* English comes first. NULL past the last. */
const struct vocabulary *vocabulary_at(int index);
/* Marks and the like, which belong to no language. */
const struct vocabulary *vocabulary_of_all(void);
const char *vocabulary_language(const struct vocabulary *vocabulary);
enum date_order vocabulary_date_order(const struct vocabulary *vocabulary);
/* The longest word that `text` starts with. `text` comes from fold_letters. The name of a day or a
 * month may be cut short after three letters, or have one of the language's endings. */
struct word vocabulary_match(const struct vocabulary *vocabulary, const char *text);
/* In bytes: the letters that `text` starts with, in a script that puts spaces between words. */
int spaced_word_length(const char *text);
