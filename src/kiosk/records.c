/* Keeps the saved state up to date: best scores, daily use and staff choices. */
#include "base/json.h"
#include "kiosk/device_settings.h"
#include "kiosk/model.h"

void records_changed(struct kiosk *kiosk, bool urgent)
{
    kiosk->unsaved = urgent || kiosk->unsaved == UNSAVED_URGENT ? UNSAVED_URGENT : UNSAVED_ROUTINE;
}

static struct usage *today(struct kiosk *kiosk)
{
    records_changed(kiosk, false);
    return saved_usage_on(&kiosk->saved, local_time_at(kiosk->clock, kiosk->host.now).date);
}

void records_count_visit(struct kiosk *kiosk, int count)
{
    struct usage *usage = today(kiosk);
    usage->visits = later(usage->visits + count, 0);
    /* A metric's counter may not fall. */
    kiosk->since_start.visits += max_int(count, 0);
}

void records_count_seconds(struct kiosk *kiosk, int64_t seconds)
{
    today(kiosk)->seconds += seconds;
    kiosk->since_start.seconds += seconds;
}

void records_follow_game(struct kiosk *kiosk)
{
    struct slot *slot = shown_slot(kiosk);
    const struct game_report *report = &kiosk->report;
    int game = kiosk->shown;
    if (kiosk->screen != SCREEN_PLAY || slot->loaded)
        return;
    if (report->moves > 0 && !slot->counted) {
        slot->counted = true;
        today(kiosk)->games[game]++;
        kiosk->since_start.games[game]++;
    }
    if (report->status == STATUS_WON && report->celebrate && !slot->win_counted) {
        slot->win_counted = true;
        today(kiosk)->wins[game]++;
        kiosk->since_start.wins[game]++;
    }
    int64_t *best = &kiosk->saved.best[game][slot->level];
    if (report->record > 0 && !slot->sets_no_record &&
        (*best == 0 ||
         (slot->game->fewer_is_better ? report->record < *best : report->record > *best))) {
        *best = report->record;
        records_changed(kiosk, false);
    }
}

void records_reset_scores(struct kiosk *kiosk)
{
    memset(kiosk->saved.best, 0, sizeof(kiosk->saved.best));
    /* A game under way would put its score straight back. */
    for (int i = 0; i < game_count; i++)
        kiosk->slots[i].sets_no_record = true;
    records_changed(kiosk, true);
}

static int value_in_file(const struct kiosk *kiosk, int choice)
{
    const struct display_settings *display = settings_values(kiosk->settings, &display_section);
    const struct sound_settings *sound = settings_values(kiosk->settings, &sound_section);
    return choice == CHOICE_VOLUME ? sound->volume : display->brightness;
}

int records_choice(const struct kiosk *kiosk, int choice)
{
    const struct staff_choice *made = &kiosk->saved.choices[choice];
    return made->made && made->in_file == value_in_file(kiosk, choice)
               ? made->value
               : value_in_file(kiosk, choice);
}

void records_choose(struct kiosk *kiosk, int choice, int value)
{
    kiosk->saved.choices[choice] = (struct staff_choice){true, value, value_in_file(kiosk, choice)};
    records_changed(kiosk, true);
}

static const struct calibration_choice *calibration_in_file(const struct kiosk *kiosk)
{
    return &((const struct input_settings *)settings_values(kiosk->settings, &input_section))
                ->calibration;
}

static bool has_saved_calibration(const struct kiosk *kiosk)
{
    struct transform then = kiosk->saved.calibration_in_file;
    struct transform now = calibration_in_file(kiosk)->matrix;
    return kiosk->saved.calibrated && then.xx == now.xx && then.xy == now.xy && then.x == now.x &&
           then.yx == now.yx && then.yy == now.yy && then.y == now.y;
}

const struct transform *kiosk_calibration(const struct kiosk *kiosk)
{
    if (has_saved_calibration(kiosk))
        return &kiosk->saved.calibration;
    return calibration_in_file(kiosk)->kind == CALIBRATION_MATRIX
               ? &calibration_in_file(kiosk)->matrix
               : NULL;
}

bool records_need_calibration(const struct kiosk *kiosk)
{
    return calibration_in_file(kiosk)->kind == CALIBRATION_ASK &&
           !(has_saved_calibration(kiosk) && kiosk->saved.answered_ask);
}

void records_calibrate(struct kiosk *kiosk, struct transform matrix)
{
    kiosk->saved.calibrated = true;
    kiosk->saved.answered_ask = calibration_in_file(kiosk)->kind == CALIBRATION_ASK;
    kiosk->saved.calibration = matrix;
    kiosk->saved.calibration_in_file = calibration_in_file(kiosk)->matrix;
    records_changed(kiosk, true);
}

void records_drop_overruled(struct kiosk *kiosk)
{
    /* While the file has a fault, its values may be stand-ins rather than the operator's word. */
    if (kiosk->settings->faults.count > 0)
        return;
    struct saved *saved = &kiosk->saved;
    bool stands = has_saved_calibration(kiosk);
    bool answers =
        stands && saved->answered_ask && calibration_in_file(kiosk)->kind == CALIBRATION_ASK;
    if (stands != saved->calibrated || answers != saved->answered_ask)
        records_changed(kiosk, false);
    saved->calibrated = stands;
    saved->answered_ask = answers;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct staff_choice *choice = &kiosk->saved.choices[i];
        if (choice->made && choice->in_file != value_in_file(kiosk, i)) {
            choice->made = false;
            records_changed(kiosk, false);
        }
    }
}

enum unsaved kiosk_unsaved(const struct kiosk *kiosk)
{
    return kiosk->unsaved;
}

void kiosk_save(struct kiosk *kiosk, struct buffer *text)
{
    saved_print(&kiosk->saved, text);
    kiosk->unsaved = UNSAVED_NOTHING;
}

static void describe_day(const struct day *day, struct buffer *json)
{
    json_open(json, NULL, '{');
    json_string(json, "date", date_text(day->date).text);
    json_int(json, "visits", day->usage.visits);
    json_int(json, "minutes", (day->usage.seconds + 30) / 60);
    json_open(json, "games", '{');
    for (int game = 0; game < game_count; game++) {
        json_open(json, game_names[game], '{');
        json_int(json, "games", day->usage.games[game]);
        json_int(json, "wins", day->usage.wins[game]);
        json_close(json, '}');
    }
    json_close(json, '}');
    json_close(json, '}');
}

void records_describe(const struct kiosk *kiosk, struct buffer *json)
{
    json_open(json, "days", '[');
    for (int i = 0; i < kiosk->saved.day_count; i++)
        describe_day(&kiosk->saved.days[i], json);
    json_close(json, ']');
    json_open(json, "best", '{');
    for (int game = 0; game < game_count; game++) {
        json_open(json, game_names[game], '{');
        for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
            if (kiosk->saved.best[game][level])
                json_int(json, level_name(level), kiosk->saved.best[game][level]);
        json_close(json, '}');
    }
    json_close(json, '}');
}
