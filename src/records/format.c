#include "records/format.h"

#include "base/alloc.h"
#include "options/calendar.h"
#include "options/device_settings.h"
#include "records/passport_lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "puzzle-kiosk state "
#define ENDING "end %08" PRIx32 "\n"

enum { ENDING_LENGTH = sizeof("end 12345678\n") - 1, MOST_LOADS = 1000000000 };

/* FNV-1a. */
static uint32_t checksum(const char *text, size_t size)
{
    uint32_t sum = 2166136261u;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ (unsigned char)text[i]) * 16777619u;
    return sum;
}

static void print_day(const struct day *day, struct buffer *out)
{
    const struct usage *usage = &day->usage;
    buffer_printf(out, "%s %s %" PRId64 " %" PRId64, day->doubtful ? "unsure" : "day",
                  date_text(day->date).text, usage->visits, usage->seconds);
    for (int game = 0; game < game_count; game++)
        if (usage->games[game] || usage->wins[game])
            buffer_printf(out, " %s %" PRId64 " %" PRId64, game_names[game], usage->games[game],
                          usage->wins[game]);
    buffer_printf(out, "%s\n", day->other_games);
    if (usage->rewards > 0)
        buffer_printf(out, "rewards %s %" PRId64 "\n", date_text(day->date).text, usage->rewards);
    for (int game = 0; game < game_count; game++) {
        const struct share *share = &usage->shares[game];
        if (share->visits || share->seconds || share->rewards)
            buffer_printf(out, "share %s %s %" PRId64 " %" PRId64 " %" PRId64 "\n",
                          date_text(day->date).text, game_names[game], share->visits,
                          share->seconds, share->rewards);
    }
}

static void print_setup(const struct saved *saved, struct buffer *out)
{
    if (saved->id)
        buffer_printf(out, "id %" PRId64 "\n", saved->id);
    for (int i = MOST_REPLACED - 1; i >= 0; i--)
        if (saved->replaced[i])
            buffer_printf(out, "replaced %" PRId64 "\n", saved->replaced[i]);
    if (saved->pin_tries.count > 0)
        buffer_printf(out, "tries %d %" PRId64 "\n", saved->pin_tries.count,
                      later(saved->pin_tries.until, 0));
    if (saved->offered_setup)
        buffer_add(out, "setup offered\n");
    if (saved->changes.loaded)
        buffer_printf(out, "loaded %d\n", saved->changes.loaded);
    if (saved->changes.shared)
        buffer_printf(out, "fleet %s\n", saved->changes.shared);
    for (int i = 0; i < saved->changes.count; i++) {
        const struct change *change = &saved->changes.items[i];
        buffer_printf(out, "setting %s %s%s%s\n", change->name, change->in_file,
                      change->value ? " " : "", change->value ? change->value : "");
        if (change->folder > 0)
            buffer_printf(out, "files %s %d\n", change->name, change->folder);
    }
}

static void print_today(const struct today *today, struct buffer *out)
{
    buffer_printf(out, "today %s %d", date_text(today->date).text, today->rewards);
    for (int i = 0; i < today->count; i++)
        buffer_printf(out, " %s %d", avatar_names[today->best[i].avatar], today->best[i].stars);
    buffer_add(out, "\n");
}

static void print_solvers(const struct today *today, struct buffer *out)
{
    for (int game = 0; game < game_count; game++)
        if (today->solvers[game].count > 0)
            buffer_printf(out, "solvers %s %s %d %d\n", date_text(today->date).text,
                          game_names[game], today->solvers[game].count,
                          today->solvers[game].fewest_moves);
}

static void print_voucher(const struct voucher *voucher, struct buffer *out)
{
    buffer_printf(out, "voucher %d %d %s %s %d", voucher->code, voucher->number,
                  game_names[voucher->game], date_text(voucher->given.date).text,
                  voucher->given.minute);
    if (voucher->is_redeemed)
        buffer_printf(out, " %s %d", date_text(voucher->redeemed.date).text,
                      voucher->redeemed.minute);
    buffer_add(out, "\n");
}

void saved_print(const struct saved *saved, struct buffer *out)
{
    buffer_truncate(out, 0);
    buffer_printf(out, HEADING "%d\n", SAVED_FORMAT);
    for (int i = 0; i < saved->best_count; i++) {
        const struct best *best = &saved->bests[i];
        buffer_printf(out, "best %s %s %" PRId64 "%s%s\n", game_names[best->game],
                      level_name(best->level), best->score, *best->rules.text ? " " : "",
                      best->rules.text);
    }
    print_setup(saved, out);
    for (int i = 0; i < saved->day_count; i++)
        print_day(&saved->days[i], out);
    if (saved->today.count > 0 || saved->today.rewards > 0)
        print_today(&saved->today, out);
    print_solvers(&saved->today, out);
    for (int i = 0; i < saved->vouchers.count; i++)
        print_voucher(&saved->vouchers.items[i], out);
    for (int i = 0; i < saved->passports.count; i++)
        print_passport(&saved->passports.items[i], out);
    /* A file past the limit would be set aside with everything in it. */
    if (out->length + saved->unknown_lines.length + ENDING_LENGTH <= LARGEST_SAVED_FILE)
        buffer_add(out, buffer_text(&saved->unknown_lines));
    buffer_printf(out, ENDING, checksum(out->data, (size_t)out->length));
}

static struct transform next_matrix(struct fields *fields)
{
    float n[6];
    for (int i = 0; i < COUNT(n); i++) {
        char *end;
        n[i] = strtof(next_word(fields, " "), &end);
        fields->wrong |= *end || !(fabsf(n[i]) <= 1000);
    }
    return (struct transform){n[0], n[1], n[3], n[4], n[2], n[5]};
}

static int next_date(struct fields *fields)
{
    int64_t date = next_number(fields, "-", 9999) * 10000;
    date += next_number(fields, "-", 12) * 100;
    return (int)(date + next_number(fields, " ", 31));
}

/* Each of these changes `saved` only if it understands the whole line. */
static bool parse_best(struct saved *saved, struct fields *fields)
{
    const char *levels[LEVEL_COUNT];
    for (enum level level = LEVEL_TINY; level < LEVEL_COUNT; level++)
        levels[level] = level_name(level);
    struct best best = {.game = next_name(fields, game_names, game_count)};
    best.level = (enum level)next_name(fields, levels, LEVEL_COUNT);
    best.score = next_count(fields);
    const char *rules = fields->rest ? next_word(fields, " ") : "";
    if (!is_whole(fields) || strlen(rules) >= sizeof(best.rules.text))
        return false;
    memcpy(best.rules.text, rules, strlen(rules));
    saved_offer_best(saved, &best);
    return true;
}

/* Formats 1 and 2 kept these two apart from the other changes, and before them. */
static bool parse_choice(struct saved *saved, struct fields *fields)
{
    const char *name = WORDS(
        "sound.volume", "display.brightness")[next_name(fields, WORDS("volume", "brightness"), 2)];
    struct phrase value = phrase_format("%d", (int)next_number(fields, " ", 100));
    struct change change =
        change_against(name, phrase_format("%d", (int)next_number(fields, " ", 100)).text);
    change.value = value.text;
    if (is_whole(fields))
        changes_put(&saved->changes, &change);
    return is_whole(fields);
}

static bool parse_calibration(struct saved *saved, struct fields *fields)
{
    struct phrase value = calibration_text(next_matrix(fields));
    struct transform in_file = next_matrix(fields);
    bool answered_ask = fields->rest != NULL;
    if (answered_ask)
        next_name(fields, WORDS("ask"), 1);
    struct change change =
        change_against("input.calibration", answered_ask ? "ask"
                                            : transform_equals(in_file, (struct transform){0})
                                                ? "auto"
                                                : calibration_text(in_file).text);
    change.value = value.text;
    if (is_whole(fields))
        changes_put(&saved->changes, &change);
    return is_whole(fields);
}

static bool parse_day(struct saved *saved, struct fields *fields, bool doubtful)
{
    struct day day = {next_date(fields), .doubtful = doubtful};
    day.usage.visits = next_count(fields);
    day.usage.seconds = next_count(fields);
    while (fields->rest && !fields->wrong) {
        const char *name = next_word(fields, " ");
        int64_t games = next_count(fields);
        int64_t wins = next_count(fields);
        int game = find_name(name, game_names, game_count);
        if (game >= 0) {
            day.usage.games[game] = games;
            day.usage.wins[game] = wins;
            continue;
        }
        size_t used = strlen(day.other_games);
        size_t room = sizeof(day.other_games) - used;
        fields->wrong |= (size_t)snprintf(day.other_games + used, room, " %s %" PRId64 " %" PRId64,
                                          name, games, wins) >= room;
    }
    if (is_whole(fields))
        saved_add_day(saved, &day, 1);
    return is_whole(fields);
}

/* The next two lines follow their day's, which alone says whether the date is sure. */
static struct day next_day_again(const struct saved *saved, struct fields *fields)
{
    struct day day = {next_date(fields), .doubtful = true};
    for (int i = 0; i < saved->day_count; i++)
        if (saved->days[i].date == day.date)
            day.doubtful = saved->days[i].doubtful;
    return day;
}

static bool parse_rewards(struct saved *saved, struct fields *fields)
{
    struct day day = next_day_again(saved, fields);
    day.usage.rewards = next_count(fields);
    if (is_whole(fields))
        saved_add_day(saved, &day, 1);
    return is_whole(fields);
}

static bool parse_share(struct saved *saved, struct fields *fields)
{
    struct day day = next_day_again(saved, fields);
    struct share *share = &day.usage.shares[next_name(fields, game_names, game_count)];
    share->visits = next_count(fields);
    share->seconds = next_count(fields);
    share->rewards = next_count(fields);
    if (is_whole(fields))
        saved_add_day(saved, &day, 1);
    return is_whole(fields);
}

static bool parse_setting(struct saved *saved, struct fields *fields)
{
    struct change change = {0};
    bool fits =
        g_strlcpy(change.name, next_word(fields, " "), sizeof(change.name)) < sizeof(change.name) &&
        g_strlcpy(change.in_file, next_word(fields, " "), sizeof(change.in_file)) <
            sizeof(change.in_file);
    change.value = fields->rest;
    if (fields->wrong || !fits || saved->changes.count == MOST_CHANGES)
        return false;
    if (saved->format < 3) {
        /* A choice or a calibration outranked the setting, and one folder had all the files. */
        const struct change *choice = changes_find(&saved->changes, change.name);
        change.value = choice ? choice->value : change.value;
        change.folder = saved->changes.loaded;
        change.is_old = g_strv_contains(WORDS("kiosk.hours", "kiosk.time_zone"), change.name);
    }
    changes_put(&saved->changes, &change);
    return true;
}

static bool parse_files(struct saved *saved, struct fields *fields)
{
    const struct change *change = changes_find(&saved->changes, next_word(fields, " "));
    int number = (int)next_number(fields, " ", MOST_LOADS);
    if (change && is_whole(fields))
        saved->changes.items[change - saved->changes.items].folder = number;
    return is_whole(fields);
}

static bool parse_tries(struct saved *saved, struct fields *fields)
{
    struct pin_tries tries = {.count = (int)next_number(fields, " ", 1000000)};
    tries.until = next_count(fields);
    saved->pin_tries = is_whole(fields) ? tries : saved->pin_tries;
    return is_whole(fields);
}

static bool parse_replaced(struct saved *saved, struct fields *fields)
{
    int64_t id = next_count(fields);
    if (is_whole(fields))
        saved_add_replaced(saved, id);
    return is_whole(fields);
}

static bool parse_setup(struct saved *saved, struct fields *fields)
{
    next_name(fields, WORDS("offered"), 1);
    saved->offered_setup |= is_whole(fields);
    return is_whole(fields);
}

static bool parse_loaded(struct saved *saved, struct fields *fields)
{
    int number = (int)next_number(fields, " ", MOST_LOADS);
    saved->changes.loaded = is_whole(fields) ? number : saved->changes.loaded;
    return is_whole(fields);
}

static bool parse_fleet(struct saved *saved, struct fields *fields)
{
    changes_set_shared(&saved->changes, fields->rest);
    return fields->rest != NULL;
}

static bool parse_id(struct saved *saved, struct fields *fields)
{
    int64_t id = next_count(fields);
    saved->id = is_whole(fields) ? id : saved->id;
    return is_whole(fields);
}

static bool parse_today(struct saved *saved, struct fields *fields)
{
    struct today today = {.date = next_date(fields)};
    today.rewards = (int)next_number(fields, " ", 1000000);
    while (fields->rest && !fields->wrong) {
        struct ranked_visit visit = {.avatar = next_name(fields, avatar_names, AVATAR_COUNT)};
        visit.stars = (int)next_number(fields, " ", MOST_VISIT_STARS);
        today_offer(&today, visit);
    }
    if (is_whole(fields))
        saved->today = today;
    return is_whole(fields);
}

/* It follows the line `today`, if there is one. */
static bool parse_solvers(struct saved *saved, struct fields *fields)
{
    int date = next_date(fields);
    int game = next_name(fields, game_names, game_count);
    struct solvers solvers = {.count = (int)next_number(fields, " ", MOST_SOLVERS)};
    solvers.fewest_moves = (int)next_number(fields, " ", MOST_SOLVERS);
    if (!is_whole(fields) || (saved->today.date != 0 && saved->today.date != date))
        return false;
    saved->today.date = date;
    saved->today.solvers[game] = solvers;
    return true;
}

static struct stamp next_stamp(struct fields *fields)
{
    struct stamp stamp = {.date = next_date(fields)};
    stamp.minute = (int)next_number(fields, " ", 24 * 60 - 1);
    return stamp;
}

static bool parse_voucher(struct saved *saved, struct fields *fields)
{
    struct voucher voucher = {.code = (int)next_number(fields, " ", LAST_CODE)};
    voucher.number = (int)next_number(fields, " ", 2000000);
    voucher.game = next_name(fields, game_names, game_count);
    voucher.given = next_stamp(fields);
    voucher.is_redeemed = fields->rest != NULL;
    if (voucher.is_redeemed)
        voucher.redeemed = next_stamp(fields);
    fields->wrong |= voucher.code < FIRST_CODE;
    if (is_whole(fields))
        vouchers_put(&saved->vouchers, &voucher);
    return is_whole(fields);
}

static bool parse_sure_day(struct saved *saved, struct fields *fields)
{
    return parse_day(saved, fields, false);
}

static bool parse_unsure_day(struct saved *saved, struct fields *fields)
{
    return parse_day(saved, fields, true);
}

static void parse_line(struct saved *saved, char *line)
{
    static const struct {
        const char *kind;
        bool (*parse)(struct saved *saved, struct fields *fields);
    } kinds[] = {{"best", parse_best},
                 {"choice", parse_choice},
                 {"calibration", parse_calibration},
                 {"id", parse_id},
                 {"setup", parse_setup},
                 {"loaded", parse_loaded},
                 {"setting", parse_setting},
                 {"day", parse_sure_day},
                 {"unsure", parse_unsure_day},
                 {"rewards", parse_rewards},
                 {"share", parse_share},
                 {"today", parse_today},
                 {"solvers", parse_solvers},
                 {"files", parse_files},
                 {"fleet", parse_fleet},
                 {"tries", parse_tries},
                 {"replaced", parse_replaced},
                 {"passport", parse_passport},
                 {"map", parse_map},
                 {"voucher", parse_voucher}};
    int kept = saved->unknown_lines.length;
    buffer_printf(&saved->unknown_lines, "%s\n", line);
    struct fields fields = {line, false};
    const char *kind = next_word(&fields, " ");
    for (int i = 0; i < COUNT(kinds); i++)
        if (strcmp(kind, kinds[i].kind) == 0 && kinds[i].parse(saved, &fields))
            buffer_truncate(&saved->unknown_lines, kept);
}

static enum parse_result parse_text(struct saved *saved, char *text, size_t size)
{
    if (strncmp(text, HEADING, strlen(HEADING)) != 0)
        return SAVED_DAMAGED;
    char *rest;
    long long format = strtoll(text + strlen(HEADING), &rest, 10);
    char *ending = memrchr(text, '\n', size - 1);
    if (!ending || strncmp(++ending, "end ", 4) != 0)
        return format > SAVED_FORMAT ? SAVED_NEWER : SAVED_DAMAGED;
    /* The hash comes before the version, which may itself be what is damaged. */
    if (strcmp(ending, phrase_format(ENDING, checksum(text, (size_t)(ending - text))).text) != 0)
        return SAVED_DAMAGED;
    if (format > SAVED_FORMAT)
        return SAVED_NEWER;
    if (format < 1 || *rest++ != '\n' || strlen(text) != size)
        return SAVED_DAMAGED;
    *ending = '\0';
    saved->format = (int)format;
    while (rest && *rest)
        parse_line(saved, strsep(&rest, "\n"));
    return SAVED_GOOD;
}

enum parse_result saved_parse(struct saved *saved, const char *text, size_t size)
{
    char *copy = memcpy(alloc_array(size + 1, 1), text, size);
    saved_clear(saved);
    enum parse_result result = parse_text(saved, copy, size);
    free(copy);
    return result;
}
