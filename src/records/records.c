#include "records/records.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "records/format.h"

#include <stdlib.h>
#include <string.h>

struct records {
    struct saved saved;
    enum unsaved unsaved;
    bool merged;
    bool has_passport_news; /* that is not saved */
    struct usage since_start;
    struct rules rules[MOST_GAMES][LEVEL_COUNT]; /* in force */
};

struct records *records_create(const struct saved *saved)
{
    struct records *records = NEW(struct records);
    if (saved)
        saved_merge(&records->saved, NULL, saved);
    return records;
}

void records_destroy(struct records *records)
{
    saved_clear(&records->saved);
    free(records);
}

static void mark(struct records *records, enum unsaved unsaved)
{
    if (unsaved > records->unsaved)
        records->unsaved = unsaved;
}

/* Format 1 stored no rules, so its scores get those that are in force when it is first read. */
static void give_rules(struct records *records)
{
    struct saved *saved = &records->saved;
    for (int game = 0; game < game_count; game++) {
        for (enum level level = LEVEL_TINY; level < LEVEL_COUNT; level++) {
            struct best best = {game, level, .score = 0};
            if (!saved_take_best(saved, &best))
                continue;
            best.rules = records->rules[game][level];
            saved_offer_best(saved, &best);
            mark(records, UNSAVED_URGENT);
        }
    }
}

void records_merge(struct records *records, const struct saved *base, const struct saved *found)
{
    saved_merge(&records->saved, base, found);
    give_rules(records);
    mark(records, UNSAVED_URGENT);
    records->merged = true;
}

bool records_take_merge(struct records *records)
{
    bool merged = records->merged;
    records->merged = false;
    return merged;
}

void records_restore(struct records *records, const struct saved *backup)
{
    saved_restore(&records->saved, backup);
    give_rules(records);
    mark(records, UNSAVED_AT_ONCE);
}

void records_configure(struct records *records, const struct settings *settings)
{
    for (int game = 0; game < game_count; game++)
        for (enum level level = LEVEL_TINY; level < LEVEL_COUNT; level++)
            records->rules[game][level] = all_games[game]->rules(settings, level);
    give_rules(records);
}

struct today records_today(const struct records *records, int date)
{
    const struct saved *saved = &records->saved;
    struct today today = saved->today.date == date ? saved->today : (struct today){.date = date};
    /* The days remember a date's rewards while the clock shows another. */
    today.rewards =
        (int)max_int64(today.rewards, min_int64(saved_usage_on(saved, date).rewards, 1000000));
    return today;
}

void records_offer_visit(struct records *records, int date, struct ranked_visit visit)
{
    records->saved.today = records_today(records, date);
    if (today_offer(&records->saved.today, visit))
        mark(records, UNSAVED_ROUTINE);
}

void records_count_solver(struct records *records, int date, int game, int moves)
{
    records->saved.today = records_today(records, date);
    solvers_add(&records->saved.today.solvers[game], (struct solvers){1, moves});
    mark(records, UNSAVED_ROUTINE);
}

void records_count(struct records *records, int date, bool doubtful, const struct usage *usage)
{
    if (usage->rewards > 0) {
        records->saved.today = records_today(records, date);
        records->saved.today.rewards += (int)usage->rewards;
    }
    saved_add_day(&records->saved, &(struct day){date, doubtful, .usage = *usage}, 1);
    /* A Prometheus counter may not fall. */
    if (usage->visits >= 0)
        usage_add(&records->since_start, usage, 1);
    mark(records, UNSAVED_ROUTINE);
}

const struct usage *records_since_start(const struct records *records)
{
    return &records->since_start;
}

struct best records_best(const struct records *records, int game, enum level level)
{
    struct best best = {game, level, records->rules[game][level], 0};
    best.score = saved_best_score(&records->saved, &best);
    return best;
}

void records_offer_best(struct records *records, const struct best *best)
{
    if (saved_offer_best(&records->saved, best))
        mark(records, UNSAVED_ROUTINE);
}

void records_reset_scores(struct records *records)
{
    records->saved.best_count = records->saved.today.count = 0;
    memset(records->saved.today.solvers, 0, sizeof(records->saved.today.solvers));
    mark(records, UNSAVED_URGENT);
}

void records_keep_voucher(struct records *records, const struct voucher *voucher)
{
    vouchers_put(&records->saved.vouchers, voucher);
    mark(records, UNSAVED_AT_ONCE);
}

void records_keep_passport(struct records *records, const struct passport *passport, bool is_shown)
{
    records->has_passport_news |= passports_put(&records->saved.passports, passport);
    if (is_shown && records->has_passport_news)
        mark(records, UNSAVED_AT_ONCE);
    else if (!is_shown)
        mark(records, UNSAVED_ROUTINE);
}

void records_keep_changes(struct records *records, const struct changes *changes)
{
    if (changes_equal(&records->saved.changes, changes))
        return;
    changes_free(&records->saved.changes);
    records->saved.changes = changes_copy(changes);
    mark(records, UNSAVED_AT_ONCE);
}

void records_keep_pin_tries(struct records *records, struct pin_tries tries)
{
    records->saved.pin_tries = tries;
    mark(records, UNSAVED_AT_ONCE);
}

void records_note_setup_offered(struct records *records)
{
    records->saved.offered_setup = true;
    mark(records, UNSAVED_AT_ONCE);
}

void records_make_id(struct records *records, uint64_t seed)
{
    if (records->saved.id == 0) {
        records->saved.id = (int64_t)(hash_mix(1, seed) >> 16) + 1;
        mark(records, UNSAVED_AT_ONCE);
    }
}

const struct saved *records_saved(const struct records *records)
{
    return &records->saved;
}

enum unsaved records_unsaved(const struct records *records)
{
    return records->unsaved;
}

void records_save(struct records *records, struct buffer *text)
{
    saved_print(&records->saved, text);
    records->unsaved = UNSAVED_NOTHING;
    records->has_passport_news = false;
}
