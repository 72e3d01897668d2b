/* The form's pages and fields, from the tables of settings. */
#include "base/json.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/brand_settings.h"
#include "options/hours/setting.h"
#include "options/offers.h"
#include "options/translations.h"
#include "platform/web/form.h"

#include <string.h>

/* In the order of the page's menu. A setting goes where it is named, or else where its section is,
 * or else with the games. */
static const struct {
    const char *name;
    const char *const *members;
} pages[] = {
    {"look", WORDS("brand")},
    {"games", WORDS("")},
    {"hours", WORDS("kiosk.hours", "kiosk.time_zone")},
    {"languages", WORDS("kiosk.languages")},
    {"cards", WORDS("memory.deck")},
    {"slides", WORDS("slides")},
    {"reward", WORDS("reward")},
    {"screen", WORDS("display", "input", "sound", "table")},
    {"staff", WORDS("kiosk.pin", "kiosk.staff_language", "kiosk.name", "kiosk.setup")},
    {"fleet", WORDS("network", "fleet")},
};

static const char *page_of(const struct settings *settings, struct setting_id id)
{
    struct phrase name = settings_name(settings, setting_in(id, ""));
    for (const char *const *wanted =
             WORDS(name.text, settings->sections[id.section].section->name, "");
         *wanted; wanted++)
        for (int i = 0; i < COUNT(pages); i++)
            if (g_strv_contains(pages[i].members, *wanted))
                return pages[i].name;
    return NULL;
}

static const char *kind_of(const struct setting *setting)
{
    const struct setting_type *type = setting->type;
    return type == &hours_setting     ? "hours"
           : type == &switch_setting  ? "switch"
           : type == &colour_setting  ? "colour"
           : setting_is_list(setting) ? "list"
           : setting->files ? (g_str_has_prefix(setting->files[0], "/") ? "folder" : "file")
           : type == &duration_setting     ? "choice"
           : setting_takes_typing(setting) ? "text"
                                           : "choice";
}

static void add_strings(struct buffer *json, const char *key, const char *const *items, guint count)
{
    json_open(json, key, '[');
    for (guint i = 0; i < count; i++)
        json_string(json, NULL, items[i]);
    json_close(json, ']');
}

static void add_offers(struct form *form, struct setting_id id)
{
    struct wording wording = form_wording(form);
    g_autoptr(GPtrArray) offers = offers_for(form->settings, id);
    json_open(&form->json, "offers", '[');
    for (guint i = 0; i < offers->len; i++) {
        json_open(&form->json, NULL, '{');
        /* The page gives values as they are typed, without an INI file's quotes. */
        g_autofree char *value = ini_unquoted(offers->pdata[i]);
        json_string(&form->json, "value", value);
        json_string(&form->json, "word", value_word(&wording, id, value).text);
        json_close(&form->json, '}');
    }
    json_close(&form->json, ']');
}

static void add_setting(struct form *form, struct setting_id id, const char *typed)
{
    struct buffer *json = &form->json;
    struct wording wording = form_wording(form);
    const struct setting *setting = settings_row(form->settings, id);
    g_autofree char *written = settings_text(form->settings, id);
    g_autofree char *value = ini_unquoted(written);
    g_autofree char *folder = NULL;
    g_autoptr(GPtrArray) files = form_list_files(form, id, &folder);
    guint endings = 0;
    while (setting->files && setting->files[endings])
        endings++;
    json_open(json, NULL, '{');
    json_string(json, "name", settings_name(form->settings, id).text);
    json_string(json, "page", page_of(form->settings, id));
    json_string(json, "section", section_word(&wording, id.section).text);
    json_string(json, "word", setting_word(&wording, id).text);
    json_string(json, "help", *id.language ? "" : help_text(&wording, id).text);
    json_string(json, "kind", kind_of(setting));
    json_string(json, "value", value);
    json_string(json, "value_word", present_value_word(&wording, form->settings, id).text);
    json_string(json, "typed", typed);
    json_string(json, "preset", setting->preset ? setting->preset : "");
    json_bool(json, "secret", setting->type->secret);
    json_bool(json, "takes_colour", setting->type == &background_setting);
    add_offers(form, id);
    add_strings(json, "endings", setting->files, endings);
    json_string(json, "folder", folder);
    add_strings(json, "files", (const char *const *)files->pdata, files->len);
    json_close(json, '}');
}

static void note_typed(void *table, const struct written_value *value)
{
    g_hash_table_insert(table, g_strdup(value->name), g_strdup(value->text));
}

void form_add_settings(struct form *form)
{
    g_autoptr(GHashTable) typed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct settings *again = settings_with_defaults(form->settings->path);
    settings_visit_written(again, note_typed, typed);
    settings_destroy(again);
    settings_offer_translations(form->settings);
    json_open(&form->json, "pages", '[');
    for (int i = 0; i < COUNT(pages); i++)
        json_string(&form->json, NULL, pages[i].name);
    json_close(&form->json, ']');
    json_open(&form->json, "settings", '[');
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(form->settings, &id);) {
        struct phrase name = settings_name(form->settings, id);
        add_setting(form, id, g_hash_table_lookup(typed, name.text));
    }
    json_close(&form->json, ']');
}
