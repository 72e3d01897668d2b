/* The numbers and months in a file's name, and what stands between them. */
#pragma once

#include <stdbool.h>

enum { MOST_FIELDS = 40 };

struct field {
    int value;
    int digits;      /* 0 for the name of a month */
    char unit;       /* 'Y', 'M' or 'D' where its name or a mark such as 年 shows that; else 0 */
    bool is_foreign; /* a month's name that English does not have */

    /* What comes between it and the field before. */
    char marks[4]; /* the first of its dashes, dots, commas and underscores */
    bool has_spaces;
    bool has_words; /* other than those below */
    bool has_weekday;
    bool has_to;     /* "to" in any language, or "~" */
    bool is_limited; /* "until" or "from" stands straight before it */
    bool is_open;    /* "to" or "onwards" stands straight after the field before */
};

struct fields {
    struct field items[MOST_FIELDS + 1]; /* the one past the last has what ends the name */
    int count;
    bool has_between; /* so "and" means "to" */
};

struct fields name_fields(const char *name);
