#include "options/hours/rules.h"

#include "options/hours/terms.h"

#include <stdlib.h>
#include <string.h>

/* Terms that follow each other. */
struct run {
    const struct term *first, *end;
};

struct builder {
    struct hours hours;
    int rule_of[MOST_HOUR_RANGES]; /* which rule each range came from */
    int rule_count;
    int replaced; /* ranges that a later rule took the place of; they count towards the limit */
    int closed_days;
    bool has_times, overlaps;
    const char *full; /* names the limit that was passed */
};

static void drop_empty_ranges(struct builder *builder)
{
    struct hours *hours = &builder->hours;
    int kept = 0;
    for (int i = 0; i < hours->count; i++) {
        builder->rule_of[kept] = builder->rule_of[i];
        hours->ranges[kept] = hours->ranges[i];
        kept += hours->ranges[i].days != 0;
    }
    hours->count = kept;
}

static bool lies_inside(const struct builder *builder, struct run times, int rule)
{
    for (const struct term *term = times.first; term < times.end; term++) {
        bool inside = false;
        for (int i = 0; i < builder->hours.count; i++) {
            const struct hour_range *range = &builder->hours.ranges[i];
            inside |= builder->rule_of[i] == rule && term->hours.from >= range->from &&
                      term->hours.to <= range->to;
        }
        if (!inside)
            return false;
    }
    return true;
}

/* With no `times`, the days are closed. */
static void set_weekdays(struct builder *builder, int days, struct run times)
{
    struct hours *hours = &builder->hours;
    int count = hours->count;
    /* "Wed closed" holds against a later "Mon-Fri", but not against a later "Wed". */
    if (times.first == times.end)
        builder->closed_days |= days;
    else if (days & ~builder->closed_days)
        days &= ~builder->closed_days;
    for (int i = 0; i < count; i++)
        if (lies_inside(builder, times, builder->rule_of[i]))
            hours->ranges[i].days &= ~days;
    drop_empty_ranges(builder);
    builder->replaced += times.first == times.end ? 0 : count - hours->count;

    builder->rule_count++;
    for (const struct term *term = times.first; term < times.end; term++) {
        if (hours->count + builder->replaced == MOST_HOUR_RANGES) {
            builder->full = "past the limit of 28 ranges for days of the week";
            return;
        }
        for (int i = 0; i < hours->count; i++)
            builder->overlaps |= hours->ranges[i].days & days &&
                                 hours->ranges[i].from < term->hours.to &&
                                 term->hours.from < hours->ranges[i].to;
        builder->rule_of[hours->count] = builder->rule_count;
        hours->ranges[hours->count++] = (struct hour_range){days, term->hours.from, term->hours.to};
    }
}

static void set_dates(struct builder *builder, struct date_span dates, int days, struct run times)
{
    struct hours *hours = &builder->hours;
    struct date_range range = {dates, {.days = days}};
    bool closing = times.first == times.end;
    int kept = 0;
    for (int i = 0; i < hours->date_count; i++)
        if (!date_ranges_match(&hours->dates[i], &range) || (!closing && hours->dates[i].hours.to))
            hours->dates[kept++] = hours->dates[i];
    hours->date_count = kept;

    for (int i = 0; i < (closing ? 1 : times.end - times.first); i++) {
        if (hours->date_count == MOST_DATE_RANGES) {
            builder->full = "past the limit of 64 ranges for dates";
            return;
        }
        if (!closing)
            range.hours =
                (struct hour_range){days, times.first[i].hours.from, times.first[i].hours.to};
        hours->dates[hours->date_count++] = range;
    }
}

/* No `days` is every day, and no `times` is closed. */
static void apply_rule(struct builder *builder, struct run days, struct run times)
{
    int weekdays = days.first == days.end ? EVERY_DAY : 0;
    /* "Jul-Aug Sat" is the Saturdays of those months; "Sun, Dec 25" is both. */
    bool narrowed = false;
    for (const struct term *term = days.first; term < days.end; term++) {
        weekdays |= term->hours.days;
        narrowed |= term > days.first && !term->separated && term->kind != term[-1].kind;
    }
    builder->has_times |= times.first != times.end;
    if (weekdays && !narrowed)
        set_weekdays(builder, weekdays, times);
    for (const struct term *term = days.first; term < days.end; term++)
        if (term->kind == TERM_DATES)
            set_dates(builder, term->dates, narrowed ? weekdays : EVERY_DAY, times);
}

static bool is_days(const struct term *term)
{
    return term->kind == TERM_DAYS || term->kind == TERM_DATES;
}

static struct run take_days(const struct term **at)
{
    struct run run = {*at, *at};
    while (is_days(run.end))
        run.end++;
    *at = run.end;
    return run;
}

/* Days that come after their times or their "closed". The last of them may begin the next rule, as
 * in "closed Mon, Tue-Sun 9-17". */
static struct run take_trailing_days(const struct term **at)
{
    struct run run = take_days(at);
    bool next_needs_days =
        ((*at)->kind == TERM_TIMES || (*at)->kind == TERM_CLOSED) && !(*at)->separated;
    for (const struct term *term = run.end - 1; next_needs_days && term > run.first; term--) {
        if (term->separated) {
            *at = run.end = term;
            break;
        }
    }
    return run;
}

static struct run take_times(const struct term **at, bool stop_before_own_days)
{
    struct run run = {*at, *at};
    while (run.end->kind == TERM_TIMES &&
           !(stop_before_own_days && run.end > run.first && run.end->separated &&
             is_days(run.end + 1) && !run.end[1].separated))
        run.end++;
    *at = run.end;
    return run;
}

/* Each of these three reads one rule, or returns false with `*at` on the term that is wrong. */
static bool read_closure(struct builder *builder, const struct term **at)
{
    const struct term *word = (*at)++;
    struct run days = take_trailing_days(at);
    if (days.first == days.end || days.first->separated) {
        *at = word;
        return false;
    }
    apply_rule(builder, days, (struct run){0});
    /* In "9-17 except Wed 9-13", those days have times of their own. */
    if (word->kind == TERM_EXCEPT && (*at)->kind == TERM_TIMES && !(*at)->separated &&
        builder->has_times)
        *at = days.first;
    return true;
}

static bool read_days_first(struct builder *builder, const struct term **at, bool times_first)
{
    struct run days = take_days(at);
    if (((*at)->kind == TERM_EXCEPT) && is_days(*at + 1)) {
        ++*at;
        apply_rule(builder, take_days(at), (struct run){0});
    }
    /* "Sun all day closed" */
    if ((*at)->token->kind == TOKEN_ALL_DAY && (*at)[1].kind == TERM_CLOSED && !(*at)[1].separated)
        ++*at;
    struct run times = take_times(at, times_first);
    if (times.first == times.end && (*at)->kind != TERM_CLOSED)
        return false;
    *at += times.first == times.end;
    apply_rule(builder, days, times);
    /* Version 0.1 gave the times in "Wed closed 9-17" to those days, and that meaning is kept. */
    if (times.first == times.end && (*at)->kind == TERM_TIMES && (*at)[-1].token->original &&
        !times_first)
        apply_rule(builder, days, take_times(at, false));
    return true;
}

static void read_times_first(struct builder *builder, const struct term **at, bool with_days)
{
    struct run times = take_times(at, false);
    apply_rule(builder, with_days ? take_trailing_days(at) : (struct run){0}, times);
}

/* Returns the term that it stopped at, which is TERM_END if all was read. */
static const struct term *read_rules(struct builder *builder, const struct term *at,
                                     bool times_first)
{
    *builder = (struct builder){0};
    while (at->kind != TERM_END && at->kind != TERM_BAD) {
        const struct term *start = at;
        bool read = true;
        if (is_days(at))
            read = read_days_first(builder, &at, times_first);
        else if (at->kind == TERM_TIMES)
            read_times_first(builder, &at, times_first);
        else
            read = read_closure(builder, &at);
        if (builder->full || (!read && at->kind == TERM_END))
            return start;
        if (!read)
            break;
    }
    return at;
}

/* Whether the text begins as "9-17 Mon-Fri" does. */
static bool begins_with_times_and_days(const struct term *at)
{
    return take_times(&at, false).first != at && is_days(at) && !at->separated;
}

static bool has_only_original_words(const struct token *token)
{
    while (token->kind != TOKEN_END && token->original)
        token++;
    return token->kind == TOKEN_END;
}

static void explain_stop(const struct builder *builder, const struct term *term,
                         struct buffer *remark)
{
    const struct token *token = term->token;
    const char *problem = builder->full   ? builder->full
                          : term->problem ? term->problem
                          : token->kind == TOKEN_UNKNOWN
                              ? "which is no day, date or time; a holiday needs its date"
                          : is_days(term) ? "which needs times or \"closed\" after it"
                                          : "which does not belong there";
    int length = max_int(token->length, (int)strcspn(token->text, " ,;"));
    buffer_printf(remark, "it stops at \"%.*s\", %s", min_int(length, 60), token->text, problem);
}

/* Closures alone leave it open at all other times. */
static bool finish(struct builder *builder, struct buffer *remark)
{
    struct hours *hours = &builder->hours;
    if (!builder->has_times && (builder->closed_days || hours->date_count) &&
        builder->closed_days != EVERY_DAY)
        hours->ranges[hours->count++] =
            (struct hour_range){EVERY_DAY & ~builder->closed_days, 0, MINUTES_A_DAY};
    bool opens = hours->count > 0;
    for (int i = 0; i < hours->date_count; i++)
        opens |= hours->dates[i].hours.to > 0;
    if (opens && builder->overlaps)
        buffer_add(remark, "some times overlap, and it is open in both");
    return opens || refuse(remark, "it would never be open");
}

bool hours_parse(const char *text, struct hours *hours, struct buffer *remark)
{
    struct token *tokens = hours_tokenize(text);
    struct term *terms = hours_read_terms(tokens);
    /* Version 0.1 knew only days before times, so text that it could read is tried that way first.
     */
    bool looks_times_first = begins_with_times_and_days(terms);
    bool times_first = looks_times_first && !has_only_original_words(tokens);
    struct builder builder;
    const struct term *stop = read_rules(&builder, terms, times_first);
    if (stop->kind != TERM_END && !builder.full) {
        times_first = !times_first;
        const struct term *other_stop = read_rules(&builder, terms, times_first);
        stop = other_stop > stop ? other_stop : stop;
    }

    if (stop->kind != TERM_END)
        explain_stop(&builder, stop, remark);
    bool parsed = stop->kind == TERM_END && finish(&builder, remark);
    if (parsed && looks_times_first && !times_first && remark->length == 0)
        buffer_add(remark,
                   "its first times count for every day; to narrow them, put the days first");
    if (parsed)
        *hours = builder.hours;
    free(terms);
    free(tokens);
    return parsed;
}
