#include "records/saved.h"

#include <stdlib.h>
#include <string.h>

/* As dates: the first that a set clock shows, and how far ahead only a wrong clock can have been.
 */
enum { EARLIEST_REAL_DATE = 20250101, FAR_AHEAD = 5 * 10000 };

void saved_clear(struct saved *saved)
{
    buffer_free(&saved->unknown_lines);
    changes_free(&saved->changes);
    memset(saved, 0, sizeof(*saved));
}

void saved_destroy(struct saved *saved)
{
    if (saved)
        saved_clear(saved);
    free(saved);
}

static int find_best(const struct saved *saved, const struct best *wanted)
{
    for (int i = 0; i < saved->best_count; i++) {
        const struct best *best = &saved->bests[i];
        if (best->game == wanted->game && best->level == wanted->level &&
            strcmp(best->rules.text, wanted->rules.text) == 0)
            return i;
    }
    return -1;
}

static void remove_best(struct saved *saved, int at)
{
    memmove(saved->bests + at, saved->bests + at + 1,
            sizeof(*saved->bests) * (size_t)(--saved->best_count - at));
}

int64_t saved_best_score(const struct saved *saved, const struct best *best)
{
    int at = find_best(saved, best);
    return at < 0 ? 0 : saved->bests[at].score;
}

bool saved_take_best(struct saved *saved, struct best *best)
{
    int at = find_best(saved, best);
    if (at < 0)
        return false;
    best->score = saved->bests[at].score;
    remove_best(saved, at);
    return true;
}

bool saved_offer_best(struct saved *saved, const struct best *best)
{
    int64_t old = saved_best_score(saved, best);
    bool beats = all_games[best->game]->fewer_is_better ? best->score < old : best->score > old;
    if (best->score == 0 || (old != 0 && !beats))
        return false;
    if (old != 0 || saved->best_count == BESTS_KEPT)
        remove_best(saved, max_int(find_best(saved, best), 0));
    saved->bests[saved->best_count++] = *best;
    return true;
}

static void add_count(int64_t *total, int64_t count)
{
    /* The format reads no more than this. */
    *total = min_int64(max_int64(*total + count, 0), (int64_t)1 << 53);
}

void usage_add(struct usage *total, const struct usage *usage, int sign)
{
    add_count(&total->visits, sign * usage->visits);
    add_count(&total->seconds, sign * usage->seconds);
    add_count(&total->rewards, sign * usage->rewards);
    for (int game = 0; game < game_count; game++) {
        add_count(&total->games[game], sign * usage->games[game]);
        add_count(&total->wins[game], sign * usage->wins[game]);
        add_count(&total->shares[game].visits, sign * usage->shares[game].visits);
        add_count(&total->shares[game].seconds, sign * usage->shares[game].seconds);
        add_count(&total->shares[game].rewards, sign * usage->shares[game].rewards);
    }
}

/* The day that must go to make room for a new one, or -1 if that is the new one itself. */
static int day_to_drop(const struct saved *saved, int date, bool doubtful)
{
    for (int i = 0; i < DAYS_KEPT; i++)
        if (saved->days[i].doubtful)
            return i;
    if (doubtful)
        return -1;
    if (saved->days[DAYS_KEPT - 1].date > date + FAR_AHEAD)
        return DAYS_KEPT - 1;
    return date > saved->days[0].date ? 0 : -1;
}

/* NULL if there is no room for it. */
static struct day *find_or_add_day(struct saved *saved, int date, bool doubtful)
{
    struct day *days = saved->days;
    int at = saved->day_count;
    while (at > 0 && 2 * days[at - 1].date + days[at - 1].doubtful >= 2 * date + doubtful)
        at--;
    if (at < saved->day_count && days[at].date == date && days[at].doubtful == doubtful)
        return &days[at];
    if (saved->day_count == DAYS_KEPT) {
        int drop = day_to_drop(saved, date, doubtful);
        if (drop < 0)
            return NULL;
        memmove(days + drop, days + drop + 1, sizeof(*days) * (size_t)(--saved->day_count - drop));
        at -= drop < at;
    }
    memmove(days + at + 1, days + at, sizeof(*days) * (size_t)(saved->day_count++ - at));
    days[at] = (struct day){date, .doubtful = doubtful};
    return &days[at];
}

void saved_add_day(struct saved *saved, const struct day *day, int sign)
{
    bool doubtful = day->doubtful || day->date < EARLIEST_REAL_DATE;
    struct day *kept = find_or_add_day(saved, day->date, doubtful);
    if (!kept)
        return;
    usage_add(&kept->usage, &day->usage, sign);
    if (*day->other_games)
        memcpy(kept->other_games, day->other_games, sizeof(kept->other_games));
}

struct usage saved_usage_on(const struct saved *saved, int date)
{
    struct usage total = {0};
    for (int i = saved->day_count - 1; i >= 0 && saved->days[i].date >= date; i--)
        if (saved->days[i].date == date)
            usage_add(&total, &saved->days[i].usage, 1);
    return total;
}

static bool has_counts_of(const struct saved *saved, int64_t id)
{
    bool found = saved->id == id;
    for (int i = 0; i < MOST_REPLACED; i++)
        found |= saved->replaced[i] == id;
    return found && id != 0;
}

void saved_add_replaced(struct saved *saved, int64_t id)
{
    if (id == 0 || has_counts_of(saved, id))
        return;
    memmove(saved->replaced + 1, saved->replaced, sizeof(saved->replaced) - sizeof(id));
    saved->replaced[0] = id;
}

static void add_all_replaced(struct saved *saved, const struct saved *other)
{
    for (int i = MOST_REPLACED - 1; i >= 0; i--)
        saved_add_replaced(saved, other->replaced[i]);
}

/* The counts of `base` are in both. */
static void merge_today(struct today *today, struct today base, const struct today *found)
{
    if (found->date > today->date) {
        *today = *found;
    } else if (found->date == today->date) {
        base = base.date == today->date ? base : (struct today){0};
        today->rewards += found->rewards - base.rewards;
        for (int i = 0; i < found->count; i++)
            today_offer(today, found->best[i]);
        for (int game = 0; game < game_count; game++)
            solvers_add(&today->solvers[game],
                        (struct solvers){found->solvers[game].count - base.solvers[game].count,
                                         found->solvers[game].fewest_moves});
    }
}

static void merge_changes(struct changes *changes, const struct changes *base,
                          const struct changes *found)
{
    struct changes merged = changes_copy(found);
    for (int i = 0; i < changes->count; i++) {
        const struct change *before = changes_find(base, changes->items[i].name);
        if (!before || g_strcmp0(before->value, changes->items[i].value) != 0)
            changes_put(&merged, &changes->items[i]);
    }
    for (int i = 0; i < base->count; i++)
        if (!changes_find(changes, base->items[i].name))
            changes_remove(&merged, base->items[i].name);
    if (changes->loaded != base->loaded)
        merged.loaded = changes->loaded;
    if (g_strcmp0(changes->shared, base->shared) != 0)
        changes_set_shared(&merged, changes->shared);
    changes_free(changes);
    *changes = merged;
}

void saved_merge(struct saved *saved, const struct saved *base, const struct saved *found)
{
    merge_today(&saved->today, base ? base->today : (struct today){0}, &found->today);
    for (int i = 0; base && i < base->day_count; i++)
        saved_add_day(saved, &base->days[i], -1);
    for (int i = 0; i < found->day_count; i++)
        saved_add_day(saved, &found->days[i], 1);
    for (int i = 0; i < found->best_count; i++)
        saved_offer_best(saved, &found->bests[i]);
    vouchers_merge(&saved->vouchers, &found->vouchers);
    passports_merge(&saved->passports, &found->passports);

    /* What the staff have changed since the start is later than anything stored. */
    merge_changes(&saved->changes, base ? &base->changes : &(struct changes){0}, &found->changes);
    saved->offered_setup |= found->offered_setup;
    if (found->pin_tries.count > saved->pin_tries.count)
        saved->pin_tries = found->pin_tries;
    saved->id = found->id ? found->id : saved->id;
    add_all_replaced(saved, found);
    buffer_truncate(&saved->unknown_lines, 0);
    buffer_add(&saved->unknown_lines, buffer_text(&found->unknown_lines));
}

/* Before format 3, nothing says whose counts a kiosk has taken over. */
static bool may_share_counts(const struct saved *saved, const struct saved *backup)
{
    bool may = backup->format < 3 || has_counts_of(saved, backup->id);
    for (int i = 0; i < MOST_REPLACED; i++)
        may |= has_counts_of(saved, backup->replaced[i]);
    return may;
}

void saved_restore(struct saved *saved, const struct saved *backup)
{
    bool adds = !may_share_counts(saved, backup);
    add_all_replaced(saved, backup);
    saved_add_replaced(saved, backup->id);
    for (int i = 0; i < backup->best_count; i++)
        saved_offer_best(saved, &backup->bests[i]);
    vouchers_merge(&saved->vouchers, &backup->vouchers);
    passports_merge(&saved->passports, &backup->passports);
    for (int i = 0; i < backup->day_count; i++) {
        const struct day *day = &backup->days[i];
        struct day *kept = find_or_add_day(saved, day->date, day->doubtful);
        if (kept && adds)
            saved_add_day(saved, day, 1);
        else if (kept &&
                 day->usage.visits + day->usage.seconds >= kept->usage.visits + kept->usage.seconds)
            *kept = *day;
    }
    struct today shared = saved->today;
    shared.rewards = min_int(shared.rewards, backup->today.rewards);
    for (int game = 0; game < game_count; game++)
        shared.solvers[game].count =
            min_int(shared.solvers[game].count, backup->today.solvers[game].count);
    merge_today(&saved->today, shared, &backup->today);
}
