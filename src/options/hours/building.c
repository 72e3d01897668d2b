#include "options/hours/building.h"

#include <string.h>

enum { NO_RULE = -1 };

/* The week that the rules of one season give, or those of none. */
struct week {
    struct hour_range ranges[MOST_HOUR_RANGES];
    int rule_of[MOST_HOUR_RANGES]; /* which rule each range came from */
    int count;
    int replaced; /* ranges that a later rule took the place of; they count towards the limit */
    int named_days, closed_days;
    bool overlaps;
    const struct rule *too_many; /* the rule that passed the limit */
};

static void drop_empty_ranges(struct week *week)
{
    int kept = 0;
    for (int i = 0; i < week->count; i++) {
        week->rule_of[kept] = week->rule_of[i];
        week->ranges[kept] = week->ranges[i];
        kept += week->ranges[i].days != 0;
    }
    week->count = kept;
}

static bool lies_inside(const struct week *week, struct run times, int rule)
{
    for (const struct term *term = times.first; term < times.end; term++) {
        bool inside = false;
        for (int i = 0; i < week->count; i++)
            inside |= week->rule_of[i] == rule && term->hours.from >= week->ranges[i].from &&
                      term->hours.to <= week->ranges[i].to;
        if (!inside && !term->replaces)
            return false;
    }
    return true;
}

static void add_range(struct week *week, const struct rules *rules, int rule,
                      struct hour_range range)
{
    if (week->count + week->replaced == MOST_HOUR_RANGES) {
        week->too_many = week->too_many ? week->too_many : &rules->items[rule];
        return;
    }
    for (int i = 0; i < week->count; i++)
        week->overlaps |= week->ranges[i].days & range.days && week->ranges[i].from < range.to &&
                          range.from < week->ranges[i].to;
    week->rule_of[week->count] = rule;
    week->ranges[week->count++] = range;
}

static void apply(struct week *week, const struct rules *rules, int index)
{
    const struct rule *rule = &rules->items[index];
    int days = rule_days(rule);
    int count = week->count;
    week->named_days |= days;
    /* "Wed closed" holds against a later "Mon-Fri", but not against a later "Wed". */
    if (rule_is_closure(rule))
        week->closed_days |= days;
    else if (days & ~week->closed_days)
        days &= ~week->closed_days;
    for (int i = 0; i < count; i++)
        if (lies_inside(week, rule->times, week->rule_of[i]))
            week->ranges[i].days &= ~days;
    drop_empty_ranges(week);
    week->replaced += rule_is_closure(rule) ? 0 : count - week->count;

    for (const struct term *term = rule->times.first; term < rule->times.end && days; term++) {
        struct hour_range range = {days, term->hours.from, term->hours.to};
        struct hour_range pause = run_is_empty(rule->pause) ? range : rule->pause.first->hours;
        if (range.from < pause.from && pause.to < range.to) {
            add_range(week, rules, index, (struct hour_range){days, range.from, pause.from});
            range.from = pause.to;
        }
        add_range(week, rules, index, range);
    }
}

static struct week week_of(const struct rules *rules, int season, int left_out)
{
    struct week week = {0};
    bool has_times = false;
    for (int i = 0; i < rules->count; i++) {
        has_times |= !rule_is_closure(&rules->items[i]);
        if (rules->items[i].season == season && i != left_out)
            apply(&week, rules, i);
    }
    /* Closures alone leave it open at all other times. */
    if (season == NO_SEASON && !has_times && rules->count > 0 && week.closed_days != EVERY_DAY)
        week.ranges[week.count++] =
            (struct hour_range){EVERY_DAY & ~week.closed_days, 0, MINUTES_A_DAY};
    return week;
}

static bool are_alike(const struct week *week, int day, int other)
{
    for (int i = 0; i < week->count; i++)
        if ((week->ranges[i].days >> day & 1) != (week->ranges[i].days >> other & 1))
            return false;
    return true;
}

static bool add_dated(struct hours *hours, struct date_range range)
{
    /* A closure takes the place of the same days' times, and times that of their closure. */
    int kept = 0;
    for (int i = 0; i < hours->date_count; i++)
        if (!date_ranges_match(&hours->dates[i], &range) ||
            (range.hours.to && hours->dates[i].hours.to))
            hours->dates[kept++] = hours->dates[i];
    hours->date_count = kept;
    if (kept == MOST_DATE_RANGES)
        return false;
    hours->dates[hours->date_count++] = range;
    return true;
}

/* Gives `days` of a span the times that they have in `week`. Returns false past the limit. */
static bool add_week(struct hours *hours, struct date_span span, const struct week *week, int days)
{
    bool fits = true;
    for (int day = 0; day < 7; day++) {
        int alike = 0;
        for (int other = day; other < 7 && days >> day & 1; other++)
            alike |= are_alike(week, day, other) ? days & 1 << other : 0;
        days &= ~alike;
        bool opens = false;
        for (const struct hour_range *range = week->ranges; range < week->ranges + week->count;
             range++) {
            if (range->days & alike) {
                fits &=
                    add_dated(hours, (struct date_range){span, {alike, range->from, range->to}});
                opens = true;
            }
        }
        if (alike && !opens)
            fits &= add_dated(hours, (struct date_range){span, {.days = alike}});
    }
    return fits;
}

static bool has_open_season(const struct rules *rules)
{
    for (const struct rule *rule = rules->items; rule < rules->items + rules->count; rule++)
        if (rule->is_season && !rule_is_closure(rule))
            return true;
    return false;
}

#define PAST_DATE_LIMIT WORDED("fault.hours_many_dates")

/* On the dates that a rule excepts, its days have the times that they would have without it. */
static bool add_exceptions(const struct rules *rules, int index, struct hours *hours,
                           struct problem *problem)
{
    const struct rule *rule = &rules->items[index];
    if (run_is_empty(rule->except))
        return true;
    struct week own = week_of(rules, rule->season, index);
    struct week usual = week_of(rules, NO_SEASON, index);
    int days = rule_days(rule);
    int opened = 0;
    for (int i = 0; i < usual.count; i++)
        opened |= usual.ranges[i].days & days;
    if (rule_is_closure(rule) && (!opened || has_open_season(rules)))
        return stop_at(problem, rule->except.first->token, WORDED("fault.hours_own_times"));
    for (const struct term *term = rule->except.first; term < rule->except.end; term++)
        if (term->dates.first && (!add_week(hours, term->dates, &own, days & own.named_days) ||
                                  !add_week(hours, term->dates, &usual, days & ~own.named_days)))
            return stop_at(problem, term->token, PAST_DATE_LIMIT);
    return true;
}

static bool add_season(struct rules *rules, int season, struct hours *hours,
                       struct problem *problem)
{
    struct week week = week_of(rules, season, NO_RULE);
    if (week.too_many)
        return stop_at(problem, week.too_many->token, WORDED("fault.hours_many_days"));
    if (week.overlaps && !rules->doubt)
        rules->doubt = WORDED("fault.hours_overlap");
    if (season == NO_SEASON) {
        memcpy(hours->ranges, week.ranges, sizeof(*week.ranges) * (size_t)week.count);
        hours->count = week.count;
        return true;
    }
    const struct rule *rule = &rules->items[season];
    for (const struct term *term = rule->dates.first; term < rule->dates.end; term++)
        if (rule_has_span(rule, term) && !add_week(hours, term->dates, &week, week.named_days))
            return stop_at(problem, term->token, PAST_DATE_LIMIT);
    return true;
}

bool hours_build(struct rules *rules, struct hours *hours, struct problem *problem)
{
    bool is_good = add_season(rules, NO_SEASON, hours, problem);
    for (int i = 0; i < rules->count && is_good; i++)
        is_good = rules->items[i].season != i || add_season(rules, i, hours, problem);
    for (int i = 0; i < rules->count && is_good; i++)
        is_good = add_exceptions(rules, i, hours, problem);
    bool opens = hours->count > 0;
    for (int i = 0; i < hours->date_count; i++)
        opens |= hours->dates[i].hours.to > 0;
    return is_good && (opens || stop_at(problem, NULL, WORDED("fault.hours_never")));
}
