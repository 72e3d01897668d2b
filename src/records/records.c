#include "records/records.h"

#include "base/alloc.h"
#include "options/device_settings.h"

#include <stdlib.h>

struct records {
    struct saved saved;
    enum unsaved unsaved;
    struct usage since_start;
    int choices_in_file[CHOICE_COUNT];
    struct calibration_choice calibration_in_file;
};

struct records *records_create(const struct saved *saved)
{
    struct records *records = NEW(struct records);
    if (saved)
        records->saved = *saved;
    return records;
}

void records_destroy(struct records *records)
{
    free(records);
}

static void mark(struct records *records, enum unsaved unsaved)
{
    if (unsaved > records->unsaved)
        records->unsaved = unsaved;
}

static bool has_saved_calibration(const struct records *records)
{
    struct transform then = records->saved.calibration_in_file;
    struct transform now = records->calibration_in_file.matrix;
    return records->saved.calibrated && then.xx == now.xx && then.xy == now.xy && then.x == now.x &&
           then.yx == now.yx && then.yy == now.yy && then.y == now.y;
}

static void drop_overruled(struct records *records)
{
    struct saved *saved = &records->saved;
    bool stands = has_saved_calibration(records);
    bool answers =
        stands && saved->answered_ask && records->calibration_in_file.kind == CALIBRATION_ASK;
    if (stands != saved->calibrated || answers != saved->answered_ask)
        mark(records, UNSAVED_ROUTINE);
    saved->calibrated = stands;
    saved->answered_ask = answers;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct staff_choice *choice = &saved->choices[i];
        if (choice->made && choice->in_file != records->choices_in_file[i]) {
            choice->made = false;
            mark(records, UNSAVED_ROUTINE);
        }
    }
}

void records_configure(struct records *records, const struct settings *settings)
{
    const struct display_settings *display = settings_values(settings, &display_section);
    const struct sound_settings *sound = settings_values(settings, &sound_section);
    const struct input_settings *input = settings_values(settings, &input_section);
    records->choices_in_file[CHOICE_VOLUME] = sound->volume;
    records->choices_in_file[CHOICE_BRIGHTNESS] = display->brightness;
    records->calibration_in_file = input->calibration;
    /* A setting with a fault has its default, which is not what the operator wrote. */
    if (settings->faults.count == 0)
        drop_overruled(records);
}

static void add_usage(struct usage *total, const struct usage *usage, int64_t visits)
{
    total->visits = max_int64(total->visits + visits, 0);
    total->seconds += usage->seconds;
    for (int game = 0; game < game_count; game++) {
        total->games[game] += usage->games[game];
        total->wins[game] += usage->wins[game];
    }
}

void records_count(struct records *records, int date, const struct usage *usage)
{
    add_usage(saved_usage_on(&records->saved, date), usage, usage->visits);
    /* A Prometheus counter may not fall. */
    add_usage(&records->since_start, usage, max_int64(usage->visits, 0));
    mark(records, UNSAVED_ROUTINE);
}

const struct usage *records_since_start(const struct records *records)
{
    return &records->since_start;
}

int64_t records_best(const struct records *records, int game, enum level level)
{
    return records->saved.best[game][level];
}

void records_offer_score(struct records *records, int game, enum level level, int64_t score)
{
    int64_t *best = &records->saved.best[game][level];
    if (*best == 0 || (all_games[game]->fewer_is_better ? score < *best : score > *best)) {
        *best = score;
        mark(records, UNSAVED_ROUTINE);
    }
}

void records_reset_scores(struct records *records)
{
    memset(records->saved.best, 0, sizeof(records->saved.best));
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

const struct transform *records_calibration(const struct records *records)
{
    if (has_saved_calibration(records))
        return &records->saved.calibration;
    const struct calibration_choice *in_file = &records->calibration_in_file;
    return in_file->kind == CALIBRATION_MATRIX ? &in_file->matrix : NULL;
}

bool records_need_calibration(const struct records *records)
{
    return records->calibration_in_file.kind == CALIBRATION_ASK &&
           !(has_saved_calibration(records) && records->saved.answered_ask);
}

void records_calibrate(struct records *records, struct transform matrix)
{
    records->saved.calibrated = true;
    records->saved.answered_ask = records->calibration_in_file.kind == CALIBRATION_ASK;
    records->saved.calibration = matrix;
    records->saved.calibration_in_file = records->calibration_in_file.matrix;
    mark(records, UNSAVED_URGENT);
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
