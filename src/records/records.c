#include "records/records.h"

#include "base/alloc.h"
#include "base/hash.h"
#include "config/reading.h"
#include "options/device_settings.h"
#include "records/format.h"

#include <stdlib.h>

struct records {
    struct saved saved;
    enum unsaved unsaved;
    bool merged;
    struct usage since_start;
    struct rules rules[MOST_GAMES][LEVEL_COUNT]; /* in force */
    int choices_in_file[CHOICE_COUNT];
    struct calibration_choice calibration_in_file;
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

static bool has_saved_calibration(const struct records *records)
{
    const struct staff_calibration *saved = &records->saved.calibration;
    return saved->made && transform_equals(saved->in_file, records->calibration_in_file.matrix);
}

static void drop_overruled(struct records *records)
{
    struct saved *saved = &records->saved;
    bool stands = has_saved_calibration(records);
    bool answers = stands && saved->calibration.answered_ask &&
                   records->calibration_in_file.kind == CALIBRATION_ASK;
    if (stands != saved->calibration.made || answers != saved->calibration.answered_ask)
        mark(records, UNSAVED_ROUTINE);
    saved->calibration.made = stands;
    saved->calibration.answered_ask = answers;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct staff_choice *choice = &saved->choices[i];
        if (choice->made && choice->in_file != records->choices_in_file[i]) {
            choice->made = false;
            mark(records, UNSAVED_ROUTINE);
        }
    }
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
    const struct display_settings *display = settings_values(settings, &display_section);
    const struct sound_settings *sound = settings_values(settings, &sound_section);
    const struct input_settings *input = settings_values(settings, &input_section);
    records->choices_in_file[CHOICE_VOLUME] = sound->volume;
    records->choices_in_file[CHOICE_BRIGHTNESS] = display->brightness;
    records->calibration_in_file = input->calibration;
    for (int game = 0; game < game_count; game++)
        for (enum level level = LEVEL_TINY; level < LEVEL_COUNT; level++)
            records->rules[game][level] = all_games[game]->rules(settings, level);
    give_rules(records);
    /* A setting with a fault has its default, which is not what the operator wrote. */
    if (settings->faults.count == 0)
        drop_overruled(records);
}

struct today records_today(const struct records *records, int date)
{
    return records->saved.today.date == date ? records->saved.today : (struct today){.date = date};
}

void records_offer_visit(struct records *records, int date, struct ranked_visit visit)
{
    records->saved.today = records_today(records, date);
    if (today_offer(&records->saved.today, visit))
        mark(records, UNSAVED_ROUTINE);
}

/* Saved at once, so that pulling the plug gives no reward twice. */
static void count_rewards(struct records *records, int date, int rewards)
{
    records->saved.today = records_today(records, date);
    records->saved.today.rewards += rewards;
    mark(records, UNSAVED_URGENT);
}

void records_count(struct records *records, int date, bool doubtful, const struct usage *usage)
{
    if (usage->rewards > 0)
        count_rewards(records, date, (int)usage->rewards);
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
    mark(records, UNSAVED_URGENT);
}

int records_choice(const struct records *records, enum choice choice)
{
    const struct staff_choice *made = &records->saved.choices[choice];
    int in_file = records->choices_in_file[choice];
    return made->made && made->in_file == in_file ? made->value : in_file;
}

void records_choose(struct records *records, enum choice choice, int value)
{
    records->saved.choices[choice] =
        (struct staff_choice){true, value, records->choices_in_file[choice]};
    mark(records, UNSAVED_URGENT);
}

void records_apply_choices(const struct records *records, struct settings *settings)
{
    for (int i = 0; i < CHOICE_COUNT; i++)
        settings_override(
            settings, CHANGES_SOURCE,
            phrase_format("%s = %d", choice_settings[i], records_choice(records, (enum choice)i))
                .text);
}

void records_forget_choice(struct records *records, enum choice choice)
{
    records->saved.choices[choice].made = false;
    mark(records, UNSAVED_URGENT);
}

const struct transform *records_calibration(const struct records *records)
{
    if (has_saved_calibration(records))
        return &records->saved.calibration.matrix;
    const struct calibration_choice *in_file = &records->calibration_in_file;
    return in_file->kind == CALIBRATION_MATRIX ? &in_file->matrix : NULL;
}

bool records_need_calibration(const struct records *records)
{
    return records->calibration_in_file.kind == CALIBRATION_ASK &&
           !(has_saved_calibration(records) && records->saved.calibration.answered_ask);
}

void records_calibrate(struct records *records, struct transform matrix)
{
    const struct calibration_choice *in_file = &records->calibration_in_file;
    records->saved.calibration =
        (struct staff_calibration){true, in_file->kind == CALIBRATION_ASK, matrix, in_file->matrix};
    mark(records, UNSAVED_URGENT);
}

void records_keep_changes(struct records *records, struct changes changes)
{
    changes_free(&records->saved.changes);
    records->saved.changes = changes;
    mark(records, UNSAVED_AT_ONCE);
}

void records_note_setup_offered(struct records *records)
{
    records->saved.offered_setup = true;
    mark(records, UNSAVED_AT_ONCE);
}

int64_t records_id(struct records *records, uint64_t seed)
{
    if (records->saved.id == 0) {
        records->saved.id = (int64_t)(hash_mix(1, seed) >> 16) + 1;
        mark(records, UNSAVED_AT_ONCE);
    }
    return records->saved.id;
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
}
