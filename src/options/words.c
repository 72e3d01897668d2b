#include "options/words.h"

#include "config/named_files.h"
#include "config/printing.h"
#include "options/hours/setting.h"
#include "options/hours/wording.h"
#include "options/language_list.h"
#include "options/offers.h"
#include "options/time_zone.h"

#include <stdlib.h>
#include <string.h>

/* NULL if no table has it. */
static const char *find_string(const struct wording *wording, struct phrase key)
{
    const char *text = strings_get(wording->strings, key.text);
    return text == key.text ? NULL : text;
}

static struct phrase or_name(const char *text, const char *name)
{
    struct phrase word = phrase_format("%s", text ? text : name);
    if (!text) {
        g_strdelimit(word.text, "_", ' ');
        word.text[0] = g_ascii_toupper(word.text[0]);
    }
    return word;
}

struct phrase section_word(const struct wording *wording, int section)
{
    const char *name = wording->settings->sections[section].section->name;
    const char *text = find_string(wording, phrase_format("section.%s", name));
    return or_name(text ? text : find_string(wording, phrase_format("%s.title", name)), name);
}

/* What a built-in language calls itself, or else the code. */
static struct phrase language_word(const char *code)
{
    struct strings table = {0};
    struct phrase word = phrase_format("%s", strings_read_builtin_section(&table, code, "language")
                                                 ? strings_get(&table, "language.name")
                                                 : code);
    strings_free(&table);
    return word;
}

struct phrase setting_word(const struct wording *wording, struct setting_id id)
{
    const struct settings *settings = wording->settings;
    struct phrase word = or_name(
        find_string(wording,
                    phrase_format("setting.%s", settings_name(settings, setting_in(id, "")).text)),
        settings_row(settings, id)->key);
    return *id.language ? phrase_format("%s · %s", word.text, language_word(id.language).text)
                        : word;
}

struct phrase help_text(const struct wording *wording, struct setting_id id)
{
    const struct settings *settings = wording->settings;
    const char *text = find_string(
        wording, phrase_format("help.%s", settings_name(settings, setting_in(id, "")).text));
    return phrase_format("%s", text ? text : settings_row(settings, id)->help);
}

static struct phrase duration_word(const struct wording *wording, const char *value)
{
    char *unit;
    int64_t number = strtoll(value, &unit, 10);
    if (strcmp(unit, "s") == 0 && number % 60 == 0)
        return strings_fill_number(wording->strings, "value.minutes", number / 60);
    if (strcmp(unit, "ms") == 0)
        return strings_fill(wording->strings, "value.seconds",
                            phrase_format("%g", (double)number / 1000).text);
    return strings_fill_number(wording->strings, *unit == 'h' ? "value.hours" : "value.seconds",
                               number);
}

struct phrase value_word(const struct wording *wording, struct setting_id id, const char *value)
{
    const struct setting *setting = settings_row(wording->settings, id);
    if (!*value || setting->type->secret)
        return phrase_format("%s", *value ? "••••" : strings_get(wording->strings, "value.none"));
    if (setting->type == &duration_setting && g_ascii_isdigit(*value))
        return duration_word(wording, value);
    if (setting->type == &language_list_setting && !setting_is_zero_word(setting, value))
        return language_word(value);
    bool is_own_text = setting->type == &text_setting || setting->type == &prose_setting;
    /* In English a zone goes by its own name, and else by its city's. */
    if (setting->type == &time_zone_setting && strchr(value, '/') &&
        !strings_are_english(wording->strings))
        value = strrchr(value, '/') + 1;
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(value, -1), "-", '_');
    const char *text = find_string(wording, phrase_format("value.%s", lower));
    text = text ? text : find_string(wording, phrase_format("level.%s", value));
    text = text ? text : find_string(wording, phrase_format("%s.title", value));
    struct phrase word = phrase_format("%s", text && !is_own_text ? text : value);
    if (setting->type == &time_zone_setting)
        g_strdelimit(word.text, "_", ' ');
    return word;
}

struct phrase present_value_word(const struct wording *wording, const struct settings *settings,
                                 struct setting_id id)
{
    const struct hours *hours = settings_value(settings, id);
    if (settings_row(settings, id)->type == &hours_setting && hours_are_set(hours))
        return hours_word(wording->strings, hours);
    g_autofree char *value = settings_text(settings, id);
    if (!setting_is_list(settings_row(settings, id)))
        return value_word(wording, id, value);
    g_auto(GStrv) items = g_strsplit(value, ", ", -1);
    struct phrase all = {""};
    for (int i = 0; items[i]; i++)
        phrase_add_item(&all, value_word(wording, id, items[i]).text);
    return all;
}

char *fault_message(const struct wording *wording, const char *packed)
{
    g_autoptr(GString) plain = g_string_new(packed);
    g_autoptr(GPtrArray) homes = settings_list_homes(wording->settings);
    for (guint i = 0; i < homes->len; i++) {
        char *home = homes->pdata[i];
        char *slash = strrchr(home, '/');
        if (slash && slash > home) {
            slash[1] = '\0';
            g_string_replace(plain, home, "", 0);
        }
    }
    return strings_word(wording->strings, plain->str);
}

char *fault_text(const struct wording *wording, const char *line)
{
    struct buffer packed = {0};
    fault_add_for_staff(fault_parts(line), &packed);
    char *text = fault_message(wording, packed.data);
    buffer_free(&packed);
    return text;
}
