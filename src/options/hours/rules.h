/* Joins terms into rules, each of days and their times. */
#pragma once

#include "options/hours/terms.h"

enum { NO_SEASON = -1 };

/* Terms that follow each other. */
struct run {
    const struct term *first, *end;
};

struct rule {
    const struct token *token;
    int days; /* the weekdays that it names, or 0 */
    int except_days;
    struct run dates;  /* rule_has_span says which of them count */
    struct run times;  /* none for a closure */
    struct run except; /* the dates among these */
    struct run pause;  /* times that are cut out of its own */
    enum gap gap;      /* before it */
    bool is_season;    /* its dates are long enough to govern the rules after it */
    bool has_colon;    /* after its dates */
    bool dates_trail;  /* they came after its times */
    bool days_lead;    /* its weekdays came before its dates */
    bool is_all_year, in_brackets;
    int season; /* the rule whose dates it has, which may be itself; or NO_SEASON */
};

struct rules {
    struct rule *items; /* to free */
    int count;
    const char *doubt; /* what could be read in another way too, or NULL */
};

static inline bool run_is_empty(struct run run)
{
    return run.first == run.end;
}

static inline bool rule_is_closure(const struct rule *rule)
{
    return run_is_empty(rule->times);
}

static inline int rule_days(const struct rule *rule)
{
    return (rule->days ? rule->days : EVERY_DAY) & ~rule->except_days;
}

/* For a term of the rule's `dates`. */
bool rule_has_span(const struct rule *rule, const struct term *term);
bool hours_read_rules(const struct term *terms, struct rules *rules, struct problem *problem);
