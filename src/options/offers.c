#include "options/offers.h"

#include "base/file_name.h"
#include "base/folder.h"
#include "config/named_files.h"
#include "config/printing.h"
#include "options/game_list.h"
#include "options/language_list.h"
#include "options/time_zone.h"
#include "text/builtin_strings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SHORT_RANGE = 48, MOST_OFFERS = 1000 };

struct offering {
    const struct settings *settings;
    struct setting_id id;
    const struct setting *setting;
    GPtrArray *values;
};

static void add_once(GPtrArray *values, const char *text)
{
    if (values->len < MOST_OFFERS &&
        !g_ptr_array_find_with_equal_func(values, text, g_str_equal, NULL))
        g_ptr_array_add(values, g_strdup(text));
}

/* Leaves out what the setting does not accept. */
static void offer(const struct offering *offering, const char *text)
{
    g_autofree void *value = g_malloc0(offering->setting->type->size);
    struct buffer written = {0};
    if (settings_accept(offering->settings, offering->id, text, value)) {
        setting_write(offering->setting, value, &written);
        add_once(offering->values, buffer_text(&written));
    }
    buffer_free(&written);
}

static void offer_all(const struct offering *offering, const char *const *texts)
{
    for (; *texts; texts++)
        offer(offering, *texts);
}

static void offer_numbers(const struct offering *offering)
{
    static const int round[] = {0,   1,   2,   3,   5,   6,    8,    9,    10,  12, 15,
                                16,  20,  25,  30,  32,  40,   50,   60,   64,  75, 100,
                                120, 128, 200, 256, 512, 1024, 2048, 4096, 8192};
    const struct setting *setting = offering->setting;
    bool is_short = setting->high - setting->low <= SHORT_RANGE;
    for (int i = 0; i < (is_short ? SHORT_RANGE + 1 : COUNT(round)); i++) {
        int number = is_short ? (int)setting->low + i : round[i];
        /* Large powers of two suit only a setting that ends at one. */
        bool is_power = number > 8 && (number & (number - 1)) == 0;
        if (is_short || !is_power || (setting->high & (setting->high - 1)) == 0)
            offer(offering, phrase_format("%d", number).text);
    }
}

/* `ending` is as in a row's `files`. */
static bool is_of_kind(const char *path, const char *ending)
{
    if (*ending != '/') {
        g_autofree char *lower = g_ascii_strdown(path, -1);
        return g_str_has_suffix(lower, ending);
    }
    struct buffer inside = {0};
    bool found = file_name_inside(&inside, path, ending + 1);
    buffer_free(&inside);
    return found;
}

bool setting_takes_file(const struct setting *setting, const char *path)
{
    for (const char *const *ending = setting->files; *ending; ending++)
        if (is_of_kind(path, *ending))
            return true;
    return false;
}

static enum walk_step offer_file(void *context, const struct folder_item *item)
{
    const struct offering *offering = context;
    if (!*item->inside)
        return WALK_ON;
    bool is_wanted = g_utf8_validate(item->inside, -1, NULL) &&
                     !g_strv_contains(WORDS("lang", "examples"), item->inside);
    if (is_wanted && setting_takes_file(offering->setting, item->path))
        offer(offering, item->inside);
    return WALK_PAST;
}

static void offer_languages(const struct offering *offering)
{
    for (int i = 0; builtin_strings_at(i); i++) {
        g_autofree char *code = g_ascii_strdown(builtin_strings_at(i)->code, -1);
        add_once(offering->values, code);
    }
    const struct language_list *list = settings_value(offering->settings, offering->id);
    for (int i = 0; i < list->count; i++)
        add_once(offering->values, list->codes[i]);
}

static void offer_by_type(struct offering *offering)
{
    const struct setting *setting = offering->setting;
    const struct setting_type *type = setting->type;
    if (type == &switch_setting)
        offer_all(offering, WORDS("yes", "no"));
    else if (type == &number_setting || type == &percent_setting)
        offer_numbers(offering);
    else if (type == &duration_setting && setting->high < MINUTE)
        offer_all(offering, WORDS("500ms", "800ms", "1200ms", "1500ms", "2s", "3s", "5s", "10s"));
    else if (type == &duration_setting)
        offer_all(offering,
                  WORDS("5s", "8s", "10s", "15s", "20s", "30s", "45s", "60s", "90s", "2min", "3min",
                        "5min", "10min", "15min", "20min", "30min", "1h"));
    else if (type == &colour_setting)
        offer_all(offering, WORDS(setting->preset, "#ff8a3d", "#ff5a5f", "#ff7ac6", "#b48cff",
                                  "#5ec8ff", "#2f6fde", "#7fd8be", "#59c23a"));
    else if (type == &time_zone_setting)
        time_zones_list(offering->values);
    else if (type == &language_list_setting)
        offer_languages(offering);
    /* The choices of free text are no values, nor is the last of a path's. */
    for (int i = 0; setting->choices && setting->choices[i]; i++)
        if (type == &path_setting ? setting->choices[i + 1] != NULL
                                  : type->size != sizeof(struct text_value))
            offer(offering, setting->choices[i]);
}

GPtrArray *offers_for(const struct settings *settings, struct setting_id id)
{
    const struct setting *setting = settings_row(settings, id);
    struct offering offering = {settings, id, setting, g_ptr_array_new_with_free_func(g_free)};
    if (setting->zero_word)
        offer(&offering, setting->zero_word);
    else if ((setting->files || setting->of_link) && !*setting->preset)
        offer(&offering, "");
    offer_by_type(&offering);
    g_autoptr(GPtrArray) homes = settings_list_homes(settings);
    for (guint i = 0; i < homes->len && setting->files; i++) {
        g_autofree char *folder = g_path_get_dirname(homes->pdata[i]);
        folder_walk(folder, true, offer_file, &offering);
    }
    g_autofree char *present = settings_text(settings, id);
    if (!setting_is_list(setting))
        add_once(offering.values, present);
    return offering.values;
}

bool setting_is_list(const struct setting *setting)
{
    return setting->type == &game_list_setting || setting->type == &choice_list_setting ||
           (setting->type == &language_list_setting && setting->high > 1);
}

bool setting_takes_typing(const struct setting *setting)
{
    const struct setting_type *type = setting->type;
    bool is_number = type == &number_setting || type == &percent_setting;
    return is_number ? setting->high - setting->low > SHORT_RANGE
                     : !setting_is_list(setting) && type != &switch_setting &&
                           type != &language_list_setting && type->print != print_choice;
}
