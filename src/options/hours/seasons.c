#include "options/hours/seasons.h"

static bool is_heading(const struct rule *rule)
{
    return rule->is_season && (!rule_is_closure(rule) || (rule->days && rule->has_colon));
}

static const struct term *dates_of(const struct rule *rule)
{
    const struct term *term = rule->dates.first;
    while (!rule_has_span(rule, term))
        term++;
    return term;
}

static struct date_span span_of(const struct rule *rule)
{
    return dates_of(rule)->dates;
}

/* A closed season counts only if it begins where this one ends. */
static bool has_next_season(const struct rules *rules, int heading, int at)
{
    int after =
        date_days_before(20000000 + span_of(&rules->items[heading]).last % 10000, -1) % 10000;
    for (const struct rule *rule = rules->items + at; rule < rules->items + rules->count; rule++)
        if (is_heading(rule) || (rule->is_season && span_of(rule).first % 10000 == after))
            return true;
    return false;
}

static enum gap level(enum gap gap)
{
    return gap == GAP_BRACKET ? GAP_NONE : gap == GAP_AND ? GAP_COMMA : gap;
}

/* What the rules before a season say about a rule that follows it. */
struct precedent {
    bool names_days;  /* they have rules of their own for its days */
    bool is_parallel; /* their seasons go on past such a gap */
};

static struct precedent precedent_for(const struct rules *rules, int heading,
                                      const struct rule *rule)
{
    struct precedent found = {0};
    for (int i = 0; i < heading; i++) {
        const struct rule *before = &rules->items[i];
        bool in_season = before->season != NO_SEASON && rules->items[before->season].is_season;
        found.is_parallel |=
            in_season && before->season != i && level(before->gap) >= level(rule->gap);
        found.names_days |= (in_season || before->season == NO_SEASON) &&
                            before->days != EVERY_DAY && before->days & rule->days;
    }
    return found;
}

static bool is_governed(struct rules *rules, int heading, int at)
{
    const struct rule *season = &rules->items[heading];
    const struct rule *rule = &rules->items[at];
    if (rule->is_all_year || season->in_brackets > rule->in_brackets)
        return false;
    if (season->dates_trail)
        return rule_is_closure(rule) && rule->gap < GAP_AND;
    if (has_next_season(rules, heading, at))
        return true;
    struct precedent before = precedent_for(rules, heading, rule);
    if (before.is_parallel || (heading > 0 && level(rule->gap) < level(season->gap)))
        return true;
    /* In OpenStreetMap's notation, each rule between semicolons stands alone. */
    bool stands_alone = rule->gap == GAP_STOP && !season->has_colon;
    if (rule_is_closure(rule))
        return !stands_alone && (before.names_days || heading == 0);
    if (stands_alone && heading == 0)
        rules->doubt = WORDED("fault.hours_whole_year");
    else if (!stands_alone && heading > 0 && !season->has_colon && !before.names_days)
        rules->doubt = WORDED("fault.hours_last_season");
    return !stands_alone;
}

static bool opens_without_season(const struct rule *rule)
{
    return rule->season == NO_SEASON && !rule_is_closure(rule);
}

static int next_trailing_season(const struct rules *rules, int at)
{
    while (at < rules->count && !(is_heading(&rules->items[at]) && rules->items[at].dates_trail))
        at++;
    return at < rules->count ? at : NO_SEASON;
}

/* In "Mon-Fri 9-18, Sat 9-17 (Apr-Oct); Mon-Fri 9-16, Sat 9-14 (Nov-Mar)", the same days come
 * before each season, so it governs backwards. */
static void govern_backwards(struct rules *rules)
{
    int earlier_days = 0;
    int days = 0;
    bool repeats = false;
    for (const struct rule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        days |= opens_without_season(rule) ? rule_days(rule) : 0;
        if (is_heading(rule) && rule->dates_trail) {
            repeats |= (days & earlier_days) != 0;
            earlier_days |= days;
            days = 0;
        }
    }
    for (int i = 0; i < rules->count && repeats; i++)
        if (opens_without_season(&rules->items[i]))
            rules->items[i].season = next_trailing_season(rules, i);
}

static int days_open_all_year(const struct rules *rules)
{
    int days = 0;
    for (int i = 0; i < rules->count; i++)
        days |= opens_without_season(&rules->items[i]) ? rule_days(&rules->items[i]) : 0;
    return days;
}

/* "closed Mondays" holds in a season that names no days. It holds against named days only if it
 * comes after them, and can have no other use. */
static void close_all_year(struct rules *rules, int closure)
{
    int closed = rule_days(&rules->items[closure]);
    bool has_other_use = days_open_all_year(rules) != 0;
    for (int i = 0; i < rules->count; i++) {
        struct rule *rule = &rules->items[i];
        bool is_long =
            rule->season != NO_SEASON && span_length(span_of(&rules->items[rule->season])) >= 6;
        if (is_long && !rule_is_closure(rule) &&
            (!rule->days || (closure > i && !has_other_use && rule->days & ~closed)))
            rule->except_days |= closed;
    }
}

/* "Tue-Sun 10-17, Jul-Aug 10-20" may not mean to open on Mondays. */
static void doubt_unnamed_days(struct rules *rules)
{
    int open = days_open_all_year(rules);
    for (const struct rule *rule = rules->items; rule < rules->items + rules->count; rule++)
        if (open && is_heading(rule) && dates_of(rule)->is_months && !rule->days &&
            rule_days(rule) & ~open)
            rules->doubt = WORDED("fault.hours_every_day");
}

void rules_find_seasons(struct rules *rules)
{
    int heading = NO_SEASON;
    for (int i = 0; i < rules->count; i++) {
        struct rule *rule = &rules->items[i];
        if (is_heading(rule))
            heading = i;
        else if (rule->is_season && !rule->days)
            heading = NO_SEASON;
        else if (heading != NO_SEASON && rule->season == NO_SEASON)
            heading = rule->season = is_governed(rules, heading, i) ? heading : NO_SEASON;
    }
    govern_backwards(rules);
    for (int i = 0; i < rules->count; i++)
        if (rules->items[i].season == NO_SEASON && rule_is_closure(&rules->items[i]))
            close_all_year(rules, i);
    doubt_unnamed_days(rules);
}
