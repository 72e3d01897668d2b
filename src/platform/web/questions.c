/* What the page asks about folders and words, and its edits of INI files. */
#include "base/alloc.h"
#include "base/file_name.h"
#include "base/json.h"
#include "config/editing.h"
#include "config/sheet_writer.h"
#include "content/deck_folder.h"
#include "content/deck_sheet.h"
#include "games/registry.h"
#include "kiosk/resources.h"
#include "options/device_settings.h"
#include "options/slide_settings.h"
#include "platform/web/form.h"
#include "platform/web/host.h"
#include "text/builtin_strings.h"
#include "transfer/backup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DAYS_SHOWN = 53 * 7 };

static void add_path(struct form *form, const char *key, const char *path)
{
    g_autofree char *inside = path ? form_path(form, path) : NULL;
    json_string(&form->json, key, inside);
}

/* The page opens these before the core needs them. */
EXPORTED(const char *web_list_named(const char *path))
{
    struct form form = form_begin(path, "en");
    struct buffer music = {0};
    sound_add_music_path(form.settings, &music);
    add_path(&form, "music", music.data);
    buffer_free(&music);
    json_open(&form.json, "files", '[');
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(form.settings, &id);) {
        g_autofree char *folder = NULL;
        g_autoptr(GPtrArray) files = form_list_files(&form, id, &folder);
        for (guint i = 0; i < files->len; i++)
            json_string(&form.json, NULL, files->pdata[i]);
    }
    json_close(&form.json, ']');
    return form_end(&form);
}

static void add_time(struct buffer *json, const char *key, struct local_time time)
{
    json_string(json, key, g_strdelimit(local_time_text(time).text, " ", 'T'));
}

static void mark_ends(struct hour_range range, bool may_change[MINUTES_A_DAY])
{
    may_change[range.from % MINUTES_A_DAY] = may_change[range.to % MINUTES_A_DAY] = true;
}

static void add_year(struct buffer *json, const struct hours *hours, struct local_time from)
{
    bool may_change[MINUTES_A_DAY + 1] = {[0] = true, [MINUTES_A_DAY] = true};
    for (int i = 0; i < hours->count; i++)
        mark_ends(hours->ranges[i], may_change);
    for (int i = 0; i < hours->date_count; i++)
        mark_ends(hours->dates[i].hours, may_change);
    json_open(json, "year", '[');
    for (int day = 0; day < DAYS_SHOWN; day++) {
        struct local_time time = {date_days_before(from.date, from.weekday - day), day % 7, 0};
        json_open(json, NULL, '{');
        json_string(json, "date", date_text(time.date).text);
        json_open(json, "open", '[');
        for (bool was_open = false; time.minute <= MINUTES_A_DAY; time.minute++) {
            if (!may_change[time.minute] ||
                was_open == (time.minute < MINUTES_A_DAY && hours_are_open(hours, time)))
                continue;
            if (!was_open)
                json_open(json, NULL, '[');
            json_int(json, NULL, time.minute);
            if (was_open)
                json_close(json, ']');
            was_open = !was_open;
        }
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* The next on which a date falls, if it is of every year. */
static struct phrase full_date(int date, int from)
{
    int year = from / 10000 + (date < from % 10000);
    return date == 0 ? (struct phrase){""} : date_text(date < 10000 ? year * 10000 + date : date);
}

static void add_slides(struct form *form, int today)
{
    struct faults ignored = {0};
    struct slides slides = settings_list_slides(form->settings, &ignored);
    json_open(&form->json, "slides", '[');
    for (int i = 0; i < slides.count; i++) {
        const struct slide_dates *dates = &slides.items[i].dates[slides.items[i].depth];
        while (!dates->first && dates > slides.items[i].dates)
            dates--;
        json_open(&form->json, NULL, '{');
        add_path(form, "file", slides.items[i].path);
        json_string(&form->json, "first", full_date(dates->first, today).text);
        json_string(&form->json, "last", full_date(dates->last, today).text);
        json_bool(&form->json, "shows", slides_next(&slides, i - 1, today) == i);
        json_close(&form->json, '}');
    }
    json_close(&form->json, ']');
    slides_free(&slides);
    faults_free(&ignored);
}

static void add_pair(struct form *form, const struct listed_pair *pair, const char *deck_file)
{
    struct buffer *json = &form->json;
    json_open(json, NULL, '{');
    json_string(json, "section", pair->section);
    json_int(json, "line", pair->line);
    json_open(json, "pictures", '[');
    for (int i = 0; i < COUNT(pair->pictures) && pair->pictures[i]; i++) {
        if (pair->is_text[i]) {
            json_string(json, NULL, NULL);
            continue;
        }
        struct buffer path = {0};
        file_name_beside(&path, deck_file, pair->pictures[i]);
        g_autofree char *inside = form_path(form, path.data);
        json_string(json, NULL, inside ? inside : pair->pictures[i]);
        buffer_free(&path);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void add_caption(void *json, const struct ini_entry *entry)
{
    if (entry->key)
        json_string(json, phrase_format("%s]%s", entry->section, entry->key).text, entry->prose);
}

/* Returns the first row after the table. */
static int add_cells(struct buffer *json, const char *path)
{
    struct sheet sheet = {0};
    struct faults ignored = {0};
    int last = 1;
    deck_sheet_read_file(&sheet, path, &ignored);
    for (const struct cell *cell = sheet.cells; cell < sheet.cells + sheet.count; cell++) {
        json_string(
            json, phrase_format("%d]%s", cell->row, deck_sheet_key(&sheet, cell->column).text).text,
            cell->text);
        last = cell->row;
    }
    faults_free(&ignored);
    sheet_free(&sheet);
    return last + 1;
}

static void add_deck(struct form *form)
{
    struct buffer folder = {0};
    struct faults ignored = {0};
    for (int i = 0; i < game_count; i++)
        if (all_games[i]->add_deck_folder)
            all_games[i]->add_deck_folder(form->settings, &folder);
    struct deck_folder *deck =
        deck_folder_read(folder.length > 0 ? folder.data : "/none", &ignored);
    add_path(form, "deck_ini", deck->ini);
    add_path(form, "deck_sheet", deck->sheet);
    /* As typed, also where that is a fault. */
    json_open(&form->json, "deck_values", '{');
    int free_row = deck->sheet ? add_cells(&form->json, deck->sheet) : 2;
    if (deck->ini && !deck->sheet)
        ini_read_file(&(struct ini_reader){add_caption, &form->json, &ignored,
                                           .takes_no_comment = deck_key_takes_no_comment},
                      deck->ini);
    json_close(&form->json, '}');
    json_int(&form->json, "free_row", free_row);
    struct buffer back = {0};
    if (deck->file.back)
        file_name_beside(&back, deck->ini, deck->file.back);
    add_path(form, "deck_back", back.data);
    json_open(&form->json, "pairs", '[');
    for (int i = 0; i < deck->file.count; i++)
        add_pair(form, &deck->file.pairs[i], deck->source);
    json_close(&form->json, ']');
    deck_folder_destroy(deck);
    faults_free(&ignored);
    buffer_free(&back);
    buffer_free(&folder);
}

/* Returns the time that the kiosk will show: `chosen`, or else the present or its next opening. */
static struct local_time add_times(struct form *form, const char *chosen, msec present)
{
    const struct kiosk_settings *options = settings_values(form->settings, &kiosk_section);
    struct calendar calendar = {.clock.offset = present};
    bool is_chosen = local_time_parse(chosen, options->time_zone.text, &calendar.clock.offset);
    calendar_set_zone(&calendar, options->time_zone.text);
    struct local_time time = calendar_read(&calendar, 0);
    calendar_free(&calendar);
    struct local_time opening = time;
    bool waits = !is_chosen && !hours_are_open(&options->hours, time) &&
                 hours_next_opening(&options->hours, &opening);
    json_bool(&form->json, "time_is_present", !is_chosen && !waits);
    add_time(&form->json, "time", waits ? opening : time);
    add_year(&form->json, &options->hours, waits ? opening : time);
    return waits ? opening : time;
}

static void add_words(struct buffer *json, const char *const *words)
{
    while (*words)
        json_string(json, NULL, *words++);
}

/* All that the tab Set up shows. Its faults are those of --check-config. */
EXPORTED(const char *web_describe(const char *path, const char *language, int width, int height,
                                  const char *time, double present))
{
    struct form form = form_begin(path, language);
    struct faults faults = {0};
    faults_append(&faults, &form.settings->faults);
    resources_check(settings_copy(form.settings),
                    (struct screen_size){.width = width, .height = height}, &quick_web_decoder,
                    CHECK_ALL_SLIDES, &faults);
    form_add_faults(&form, &faults);
    faults_free(&faults);
    form_add_settings(&form);
    add_slides(&form, add_times(&form, time, (msec)present).date);
    add_deck(&form);
    json_open(&form.json, "picture_endings", '[');
    add_words(&form.json, PICTURE_ENDINGS);
    json_close(&form.json, ']');
    json_open(&form.json, "slide_endings", '[');
    add_words(&form.json, PICTURE_ENDINGS);
    add_words(&form.json, PDF_ENDINGS);
    add_words(&form.json, FILM_ENDINGS);
    json_close(&form.json, ']');
    return form_end(&form);
}

/* What a folder that Save made says of its kiosk. Its pictures are not there to check. */
EXPORTED(const char *web_describe_saved(const char *folder, const char *language))
{
    g_autofree char *path = g_build_filename(folder, SETTINGS_FILE, NULL);
    struct form form = form_begin(path, language);
    bool absent;
    struct saved *backup = backup_read(folder, RECORDS_FILE, &absent);
    json_string(&form.json, "name", backup ? backup_kiosk(backup).text : "");
    json_open(&form.json, "ids", '[');
    for (int i = -1; backup && i < MOST_REPLACED; i++)
        if (i < 0 ? backup->id : backup->replaced[i])
            json_string(&form.json, NULL,
                        phrase_format("%" PRId64, i < 0 ? backup->id : backup->replaced[i]).text);
    json_close(&form.json, ']');
    saved_destroy(backup);
    form_add_faults(&form, g_file_test(path, G_FILE_TEST_EXISTS) ? &form.settings->faults
                                                                 : &(struct faults){.count = 0});
    return form_end(&form);
}

EXPORTED(const char *web_words(const char *wanted))
{
    g_autofree char *lower = g_ascii_strdown(wanted, -1);
    const struct builtin_strings *nearest = builtin_strings_for(lower);
    const char *language = nearest ? nearest->code : "en";
    struct buffer offers = {0};
    json_open(&offers, NULL, '[');
    for (int i = 0; builtin_strings_at(i); i++) {
        struct strings table = {0};
        const char *code = builtin_strings_at(i)->code;
        strings_read_builtin_section(&table, code, "language");
        json_open(&offers, NULL, '{');
        json_string(&offers, "value", code);
        json_string(&offers, "word", strings_get(&table, "language.name"));
        json_close(&offers, '}');
        strings_free(&table);
    }
    json_close(&offers, ']');
    struct form form = form_begin("/dev/null", language);
    const struct strings *strings = form_wording(&form).strings;
    json_string(&form.json, "language", language);
    buffer_printf(&form.json, ",\"languages\":%s", offers.data);
    buffer_free(&offers);
    json_bool(&form.json, "right_to_left", strings_are_right_to_left(strings));
    json_open(&form.json, "strings", '{');
    const struct strings *english = &form.languages->english;
    for (int i = 0; i < english->count; i++)
        json_string(&form.json, english->entries[i].key,
                    strings_get(strings, english->entries[i].key));
    json_close(&form.json, '}');
    return form_end(&form);
}

EXPORTED(const char *web_quote_cell(const char *text))
{
    struct buffer cell = {0};
    struct buffer json = {0};
    sheet_add_text(&(struct sheet_writer){.out = &cell}, text);
    json_string(&json, NULL, cell.data);
    buffer_free(&cell);
    return web_reply(&json);
}

EXPORTED(bool web_edit_setting(const char *path, const char *name, const char *value))
{
    struct settings *settings = settings_with_defaults(path);
    bool done = settings_edit_file(settings, name, value);
    settings_destroy(settings);
    return done;
}

/* With no key, it removes the section. */
EXPORTED(bool web_edit_deck(const char *path, const char *section, const char *key,
                            const char *value))
{
    return ini_edit_file(path, section, key, value);
}

/* The same for a deck.csv, whose sections are the numbers of its rows. */
EXPORTED(bool web_edit_sheet(const char *path, const char *row, const char *key, const char *value))
{
    return deck_sheet_edit(path, (int)strtol(row, NULL, 10), key, value);
}
