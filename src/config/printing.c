#include "config/printing.h"

#include "config/named_files.h"

#include <glib.h>
#include <string.h>

static bool is_all_zero(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void print_value(const struct setting *setting, const void *value, struct buffer *out)
{
    if (setting->zero_word && is_all_zero(value, setting->type->size))
        buffer_add(out, setting->zero_word);
    else
        setting->type->print(setting, value, out);
}

void setting_write(const struct setting *setting, const void *value, struct buffer *out)
{
    (setting->type->secret ? print_text_setting : print_value)(setting, value, out);
}

char *settings_text(const struct settings *settings, struct setting_id id)
{
    struct buffer text = {0};
    setting_write(settings_row(settings, id), settings_value(settings, id), &text);
    char *copy = g_strdup(buffer_text(&text));
    buffer_free(&text);
    return copy;
}

bool settings_agree(const struct settings *a, const struct settings *b, struct setting_id id)
{
    g_autofree char *first = settings_text(a, id);
    g_autofree char *second = settings_text(b, id);
    return strcmp(first, second) == 0;
}

/* `value` is NULL for an empty one. */
static void print_line(const struct settings *settings, struct setting_id id, const void *value,
                       struct buffer *out)
{
    buffer_printf(out, "%s = ", settings_key(settings, id).text);
    int start = out->length;
    if (value)
        print_value(settings_row(settings, id), value, out);
    if (out->length == start)
        buffer_truncate(out, start - 1);
    buffer_add(out, "\n");
}

void settings_print(const struct settings *settings, struct buffer *out)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        if (id.row == 0 && !*id.language)
            buffer_printf(out, "%s[%s]\n", id.section > 0 ? "\n" : "",
                          settings->sections[id.section].section->name);
        /* An empty translation is the same as none. */
        if (!*id.language || *(const char *)settings_value(settings, id))
            print_line(settings, id, settings_value(settings, id), out);
    }
}

static void print_comment(const struct settings *settings, struct setting_id id,
                          string_finder *find, const void *table, struct buffer *out)
{
    struct phrase key = phrase_format("help.%s", settings_name(settings, id).text);
    const char *help = find(table, key.text, NULL);
    struct buffer accepted = {0};
    setting_describe(settings_row(settings, id), &accepted);
    message_set(&accepted, MESSAGE("saved.accepted", &accepted));
    g_autofree char *text = message_unpack(accepted.data, find, table, false);
    buffer_free(&accepted);
    buffer_printf(out, "\n; %s\n; %s\n", help == key.text ? settings_row(settings, id)->help : help,
                  text);
}

void settings_print_explained(const struct settings *settings, string_finder *find,
                              const void *table, struct buffer *out)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        const struct section_values *section = &settings->sections[id.section];
        const struct setting *setting = settings_row(settings, id);
        if (id.row == 0 && !*id.language)
            buffer_printf(out, "\n\n[%s]\n", section->section->name);
        if (!*id.language)
            print_comment(settings, id, find, table, out);
        bool is_comment =
            ((setting->naming_matters || *id.language) && !settings_set_at(settings, id).source) ||
            settings_lack_file(settings, id);
        buffer_add(out, is_comment ? ";" : "");
        print_line(settings, id, setting->type->secret ? NULL : settings_value(settings, id), out);
    }
}
