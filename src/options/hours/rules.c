#include "options/hours/rules.h"

#include "base/alloc.h"

struct reader {
    const struct term *at;
    struct rules *rules;
    struct problem *problem;
    int capacity;
    int latest;   /* the first of the rules that the latest statement gave */
    int unpaused; /* the first rule since the last pause */
};

/* Days with their times, as they were written: the days may come before the times, or after. */
struct statement {
    const struct term *start;
    struct run days, trailing, times;
};

static bool is_season(const struct term *term)
{
    if (term->kind != TERM_DATES || !term->dates.first)
        return false;
    return span_is_long(term->dates) ||
           (span_length(term->dates) > 0 && term[1].after_colon && term[1].kind == TERM_DAYS);
}

bool rule_has_span(const struct rule *rule, const struct term *term)
{
    return term->kind == TERM_DATES && term->dates.first && is_season(term) == rule->is_season;
}

static struct rule *add_rule(struct reader *reader, struct rule rule)
{
    struct rules *rules = reader->rules;
    rules->items = alloc_grow(rules->items, &reader->capacity, rules->count + 1, sizeof(rule));
    rule.season = run_is_empty(rule.dates) ? NO_SEASON : rules->count;
    rules->items[rules->count] = rule;
    return &rules->items[rules->count++];
}

static int weekdays_of(struct run run)
{
    int days = 0;
    for (const struct term *term = run.first; term < run.end; term++)
        days |= term->kind == TERM_DAYS ? term->hours.days : 0;
    return days;
}

static bool has_dates(struct run run)
{
    while (run.first < run.end && !(run.first->kind == TERM_DATES && run.first->dates.first))
        run.first++;
    return run.first < run.end;
}

static bool has_season(struct run run)
{
    while (run.first < run.end && !is_season(run.first))
        run.first++;
    return run.first < run.end;
}

/* Whether a term and the one before are weekdays and dates that narrow each other. "Jul-Aug Sat" is
 * the Saturdays of those months, but "Sun, Dec 25" is both. */
static bool narrows(const struct term *term, bool opens)
{
    bool is_seasonal = is_season(term) || is_season(term - 1);
    return term->kind != term[-1].kind && (!term_is_apart(term) || term->after_colon ||
                                           (is_seasonal && opens && term->gap != GAP_AND));
}

/* "Tue-Sun: Apr-Oct 10-18, Nov-Mar 10-16" names the days once. */
static int inherited_days(const struct reader *reader, const struct rule *rule)
{
    const struct rule *before =
        reader->rules->count > 0 ? &reader->rules->items[reader->rules->count - 1] : NULL;
    return before && before->days_lead && !rule_is_closure(before) && !rule_is_closure(rule)
               ? before->days
               : 0;
}

/* How a season was written, which decides what it governs. `term` is the first of its dates. */
static void note_season_form(const struct reader *reader, const struct statement *statement,
                             const struct term *term, struct rule *rule)
{
    int inherited = rule->days ? 0 : inherited_days(reader, rule);
    rule->days |= inherited;
    rule->days_lead = rule->dates.first->kind == TERM_DAYS || inherited;
    rule->dates_trail = term >= statement->trailing.first && term < statement->trailing.end;
    for (; term < rule->dates.end && !rule->dates_trail; term++)
        rule->has_colon |= is_season(term) && (term[1].after_colon || term[1].gap == GAP_STOP);
}

/* Adds a rule for its weekdays, one for all its seasons, and one for each other date. */
static void add_statement(struct reader *reader, struct statement statement)
{
    bool opens = !run_is_empty(statement.times);
    bool has_both = !run_is_empty(statement.days) && !run_is_empty(statement.trailing);
    struct run all = run_is_empty(statement.days) ? statement.trailing : statement.days;
    all.end = has_both ? statement.trailing.end : all.end;
    struct rule rule = {
        statement.start->token, .times = statement.times, .gap = statement.start->gap,
        .in_brackets = (opens ? statement.times.first : statement.start)->in_brackets};
    int weekdays = weekdays_of(all);
    bool narrowed = has_both;
    for (const struct term *term = all.first; term < all.end; term++) {
        narrowed |= term > all.first && !has_both && narrows(term, opens);
        rule.is_all_year |= term->kind == TERM_DATES && !term->dates.first;
    }
    reader->latest = reader->rules->count;
    if (!has_dates(all) || (weekdays && !narrowed))
        add_rule(reader, rule)->days = weekdays;

    struct rule *season = NULL;
    for (const struct term *term = all.first; term < all.end; term++) {
        if (term->kind != TERM_DATES || !term->dates.first || (season && is_season(term)))
            continue;
        struct rule dated = rule;
        bool is_beside_days = has_both || (term > all.first && narrows(term, opens)) ||
                              (term + 1 < all.end && narrows(term + 1, opens));
        dated.is_season = is_season(term);
        dated.dates = dated.is_season ? all : (struct run){term, term + 1};
        dated.days = narrowed && (dated.is_season || is_beside_days) ? weekdays : term->hours.days;
        if (dated.is_season)
            note_season_form(reader, &statement, term, &dated);
        struct rule *added = add_rule(reader, dated);
        season = dated.is_season ? added : season;
    }
}

/* "open" begins a new rule, so that "closed Mon, open Tue" is not a list. */
static struct run take_days(struct reader *reader)
{
    struct run run = {reader->at, reader->at};
    while (term_is_days(run.end) &&
           (run.end == run.first || !run.end->after_open || is_season(run.end - 1)))
        run.end++;
    reader->at = run.end;
    return run;
}

/* With no mark between them, "Mon Tue" can still be parted, and "Aug Sat" cannot. */
static int strength_of_gap(const struct term *term)
{
    return term->gap > GAP_NONE ? 1 + (int)term->gap : term->kind == term[-1].kind;
}

/* Days that come after their times or their "closed". The last of them may begin the next rule, as
 * in "closed Mon, Tue-Sun 9-17". */
static struct run take_trailing_days(struct reader *reader)
{
    struct run run = take_days(reader);
    const struct term *next = run.end;
    bool is_wanted = (next->kind == TERM_TIMES || next->kind == TERM_CLOSED) &&
                     !term_is_apart(next) && !next->owns_next;
    const struct term *cut = NULL;
    for (const struct term *term = run.first + 1; term < run.end; term++) {
        /* After a semicolon or a bracket, days are their own rule if anything follows that they
         * could have. */
        bool is_parted = term->gap == GAP_STOP || term->in_brackets < term[-1].in_brackets;
        if (is_parted && next->kind != TERM_END && !term_is_days(next)) {
            cut = term;
            break;
        }
        if (is_wanted && strength_of_gap(term) >= (cut ? strength_of_gap(cut) : 1))
            cut = term;
    }
    reader->at = run.end = cut ? cut : run.end;
    return run;
}

/* Times after a comma that have days of their own begin the next rule. */
static struct run take_times(struct reader *reader, bool has_days)
{
    struct run run = {reader->at, reader->at};
    while (run.end->kind == TERM_TIMES &&
           !(has_days && run.end > run.first && term_is_apart(run.end) && run.end->owns_next))
        run.end++;
    reader->at = run.end;
    return run;
}

static bool has_times_before(const struct reader *reader, int end, int days)
{
    for (int i = 0; i < end; i++)
        if (!rule_is_closure(&reader->rules->items[i]) &&
            rule_days(&reader->rules->items[i]) & days)
            return true;
    return false;
}

/* In "Mon-Fri 9-17, closed Wed 12-13", the times would pass for those of every day. */
static bool check_after_closure(struct reader *reader)
{
    return reader->at->kind != TERM_TIMES || term_is_apart(reader->at) || reader->at->owns_next ||
           reader->at->after_open || !has_times_before(reader, reader->rules->count, EVERY_DAY) ||
           stop_at(reader->problem, reader->at->token, WORDED("fault.hours_closed_or_open"));
}

static bool read_closure(struct reader *reader)
{
    const struct term *word = reader->at++;
    struct run days = take_trailing_days(reader);
    if (run_is_empty(days) || (term_is_apart(days.first) && !days.first->after_colon))
        return stop_at(reader->problem, word->token, WORDED("fault.hours_days_beside"));
    if (word->in_brackets && has_times_before(reader, reader->latest, EVERY_DAY) &&
        has_season(days) && !weekdays_of(days))
        reader->rules->doubt = WORDED("fault.hours_brackets");
    add_statement(reader, (struct statement){word, .trailing = days});
    return check_after_closure(reader);
}

static bool has_only_single_dates(struct run run)
{
    while (run.first < run.end && run.first->kind == TERM_DATES &&
           span_length(run.first->dates) < 6)
        run.first++;
    return run.first == run.end;
}

static bool has_times_ahead(const struct term *term)
{
    while (term->kind != TERM_END && term->kind != TERM_TIMES)
        term++;
    return term->kind == TERM_TIMES;
}

/* Takes days out of the latest statement. Those that no other rule opens are closed as well. */
static bool make_exception(struct reader *reader, const struct term *word, struct run days)
{
    int weekdays = weekdays_of(days);
    bool is_mixed = weekdays && has_dates(days);
    int end = reader->rules->count;
    for (struct rule *rule = reader->rules->items + reader->latest;
         rule < reader->rules->items + end; rule++) {
        bool is_weekly = rule->season == NO_SEASON && !rule_is_closure(rule);
        if (is_mixed ||
            (is_weekly && weekdays && !has_times_before(reader, reader->latest, weekdays))) {
            if (rule_is_closure(rule))
                return stop_at(reader->problem, word->token, WORDED("fault.hours_not_both"));
            int latest = reader->latest;
            add_statement(reader, (struct statement){word, .trailing = days});
            reader->latest = latest;
            return true;
        }
        if (!weekdays && !run_is_empty(rule->except))
            return stop_at(reader->problem, word->token, WORDED("fault.hours_twice"));
        rule->except_days |= weekdays;
        rule->except = weekdays ? rule->except : days;
    }
    return true;
}

/* Whether what follows "except" is closed whatever the rule, and not just taken from the latest. */
static bool excepts_from_all(struct reader *reader, const struct term *word, struct run days)
{
    const struct rule *latest = &reader->rules->items[reader->latest];
    int weekdays = weekdays_of(days);
    if (rule_is_closure(latest))
        return false;
    if (word->gap == GAP_COMMA && has_season(days) && !weekdays &&
        has_times_before(reader, reader->latest, EVERY_DAY)) {
        reader->rules->doubt = WORDED("fault.hours_except");
        return false;
    }
    /* "Mon-Fri 9-18, Sat 9-13 except Dec 25" closes that day, whichever day of the week it is. */
    return term_is_apart(word) || (weekdays && !(weekdays & rule_days(latest))) ||
           (has_only_single_dates(days) && !has_times_ahead(reader->at));
}

static bool read_exception(struct reader *reader)
{
    if (reader->rules->count == 0)
        return read_closure(reader);
    const struct term *word = reader->at++;
    struct run days = take_trailing_days(reader);
    if (run_is_empty(days) || term_is_apart(days.first))
        return stop_at(reader->problem, word->token, WORDED("fault.hours_days_beside"));
    struct rule latest = reader->rules->items[reader->latest];
    bool has_own_times =
        reader->at->kind == TERM_TIMES && !term_is_apart(reader->at) && !reader->at->owns_next;
    if (!has_own_times && excepts_from_all(reader, word, days)) {
        add_statement(reader, (struct statement){word, .trailing = days});
        return true;
    }
    if (!has_own_times)
        return make_exception(reader, word, days);
    /* "Mon-Fri 9-17 except Wed 13-20" and "Sat 9-17 except August 9-13" */
    if (!has_dates(days) && !make_exception(reader, word, days))
        return false;
    add_statement(reader,
                  (struct statement){word, .trailing = days, .times = take_times(reader, true)});
    for (int i = reader->latest; i < reader->rules->count; i++)
        if (!reader->rules->items[i].days)
            reader->rules->items[i].days = latest.days;
    return true;
}

static bool lies_in(const struct term *pause, struct run times)
{
    while (times.first < times.end && !(times.first->hours.from < pause->hours.from &&
                                        pause->hours.to < times.first->hours.to))
        times.first++;
    return times.first < times.end;
}

/* A pause after a comma is for all the rules before it, and any other for the latest. */
static bool read_pause(struct reader *reader)
{
    const struct term *word = reader->at++;
    struct run pause = {reader->at, reader->at + (reader->at->kind == TERM_TIMES)};
    bool is_used = false;
    for (int i = reader->rules->count - 1;
         i >= (term_is_apart(word) ? reader->unpaused : reader->latest) && !run_is_empty(pause);
         i--) {
        struct rule *rule = &reader->rules->items[i];
        if (lies_in(pause.first, rule->times) && run_is_empty(rule->pause)) {
            rule->pause = pause;
            is_used = true;
        }
    }
    reader->at = pause.end;
    reader->unpaused = reader->rules->count;
    return (is_used && !pause.first->owns_next) ||
           stop_at(reader->problem, word->token, WORDED("fault.hours_pause"));
}

/* "Sat 9-13 in August", "Sat closed in August" and "August closed Saturdays" */
static struct run take_narrowing(struct reader *reader, struct run days)
{
    const struct term *start = reader->at;
    struct run more = start[-1].owns_next ? take_trailing_days(reader) : (struct run){start, start};
    bool narrows_days = !has_dates(days) && !weekdays_of(more) && !run_is_empty(more);
    bool narrows_dates = !weekdays_of(days) && !has_dates(more) && !run_is_empty(more);
    if (narrows_days || narrows_dates)
        return more;
    reader->at = start;
    return (struct run){start, start};
}

static bool read_days_first(struct reader *reader)
{
    struct statement statement = {.start = reader->at};
    statement.days = take_days(reader);
    const struct term *word = reader->at;
    struct run except = {word, word};
    if (word->kind == TERM_EXCEPT && term_is_days(word + 1)) {
        reader->at++;
        except = take_days(reader);
    }
    /* "Sun all day closed" */
    if (reader->at->kind == TERM_TIMES && reader->at->token->kind == WORD_ALL_DAY &&
        reader->at[1].kind == TERM_CLOSED && reader->at[1].gap == GAP_NONE &&
        !reader->at[1].owns_next)
        reader->at++;
    statement.times = take_times(reader, true);
    bool closes = run_is_empty(statement.times);
    if (closes && reader->at->kind != TERM_CLOSED)
        return stop_at(reader->problem, statement.start->token, WORDED("fault.hours_times_after"));
    reader->at += closes;
    statement.trailing = take_narrowing(reader, statement.days);
    if (closes && reader->at[-1].kind == TERM_CLOSED && reader->at[-1].owns_next &&
        !has_season(statement.days))
        return stop_at(reader->problem, reader->at[-1].token, WORDED("fault.hours_which_days"));
    add_statement(reader, statement);
    return (run_is_empty(except) || make_exception(reader, word, except)) &&
           (!closes || check_after_closure(reader));
}

/* Whether days after a comma have nothing else that they could belong to, as in "9-17, Mon-Fri". */
static bool has_spare_days(const struct term *term)
{
    if (!term_is_days(term))
        return false;
    while (term_is_days(term) && (term->gap < GAP_STOP || term[-1].kind == TERM_TIMES))
        term++;
    return term->kind == TERM_END || term_is_days(term) || (term_is_apart(term) && term->owns_next);
}

static void read_times_first(struct reader *reader)
{
    struct statement statement = {.start = reader->at};
    statement.times = take_times(reader, false);
    if (reader->at[-1].owns_next || has_spare_days(reader->at))
        statement.trailing = take_trailing_days(reader);
    add_statement(reader, statement);
}

bool hours_read_rules(const struct term *terms, struct rules *rules, struct problem *problem)
{
    struct reader reader = {terms, rules, .problem = problem};
    rules->items = alloc_grow(NULL, &reader.capacity, 1, sizeof(*rules->items));
    bool is_good = true;
    while (is_good && reader.at->kind != TERM_END) {
        if (term_is_days(reader.at))
            is_good = read_days_first(&reader);
        else if (reader.at->kind == TERM_TIMES)
            read_times_first(&reader);
        else if (reader.at->kind == TERM_EXCEPT)
            is_good = read_exception(&reader);
        else if (reader.at->kind == TERM_PAUSE ||
                 (reader.at[1].kind == TERM_TIMES && !term_is_apart(reader.at + 1)))
            is_good = read_pause(&reader);
        else
            is_good = read_closure(&reader);
    }
    return is_good;
}
