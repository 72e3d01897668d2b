#include "config/reading.h"

#include "base/alloc.h"
#include "config/spelling.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static void report_unknown(struct settings *settings, struct place place, const char *what,
                           struct nearest_name nearest, struct buffer *names)
{
    fault_at(&settings->faults, place, "unknown %s \"%.*s\"%s%s%s; accepted: %s", what,
             QUOTED(nearest.typed), nearest.best ? " (did you mean \"" : "",
             nearest.best ? nearest.best : "", nearest.best ? "\"?)" : "", buffer_text(names));
    buffer_free(names);
}

static void report_unknown_section(struct settings *settings, const struct ini_entry *entry)
{
    struct nearest_name nearest = {.typed = entry->section};
    struct buffer names = {0};
    for (int i = 0; i < settings->section_count; i++) {
        nearest_name_offer(&nearest, settings->sections[i].section->name);
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", settings->sections[i].section->name);
    }
    report_unknown(settings, entry->place, "section", nearest, &names);
}

/* `section` is NULL for a key that comes before any heading. */
static void report_unknown_key(struct settings *settings, const struct setting_section *section,
                               const struct ini_entry *entry)
{
    struct buffer names = {0};
    for (int i = 0; i < settings->section_count; i++)
        if (section_find_row(settings->sections[i].section, entry->key) >= 0)
            buffer_printf(&names, "%s[%s]", names.length ? " or " : "",
                          settings->sections[i].section->name);
    if (names.length > 0 || !section) {
        if (names.length == 0)
            buffer_printf(&names, "a heading such as [%s]", settings->sections[0].section->name);
        fault_at(&settings->faults, entry->place, "\"%.*s\" is not in its section; put it under %s",
                 QUOTED(entry->key), names.data);
        buffer_free(&names);
        return;
    }
    struct nearest_name nearest = {.typed = entry->key};
    for (int row = 0; row < section->row_count; row++) {
        nearest_name_offer(&nearest, section->rows[row].key);
        buffer_printf(&names, "%s%s", row > 0 ? ", " : "", section->rows[row].key);
    }
    report_unknown(settings, entry->place, "setting", nearest, &names);
}

static void report_bad_value(struct settings *settings, const struct setting *setting,
                             const struct ini_entry *entry, const struct buffer *remark)
{
    struct buffer message = {0};
    if (setting->type->secret)
        buffer_add(&message, "is not valid");
    else if (!*entry->value)
        buffer_add(&message, "has no value");
    else
        buffer_printf(&message, "cannot be \"%.*s\"", QUOTED(entry->value));
    if (remark->length > 0)
        buffer_printf(&message, " (%s)", remark->data);
    setting_suggest(setting, entry->value, &message);
    buffer_add(&message, "; accepted: ");
    setting_describe(setting, &message);
    fault_at(&settings->faults, entry->place, "%s %s", setting->key, buffer_text(&message));
    buffer_free(&message);
}

/* Adds to `text` each part of the entry's comment, between semicolons, that reads as a value. */
static void join_comment(struct settings *settings, const struct setting *setting,
                         const struct ini_entry *entry, struct buffer *text)
{
    void *trial = alloc_array(1, setting->type->size);
    struct buffer comment = setting_fold(setting, entry->comment, false);
    char *rest = comment.data;
    while (rest && text->length <= LONGEST_SETTING) {
        const char *part = trim_spaces(strsep(&rest, ";"));
        if (!setting_parse(setting, part, false, trial)) {
            if (strpbrk(part, "0123456789") && g_utf8_validate(part, -1, NULL))
                warning_at(&settings->faults, entry->place,
                           "\"%.*s\" does not read as %s, so it is taken for a comment",
                           QUOTED(part), setting->key);
            break;
        }
        if (!setting_is_zero_word(setting, part))
            buffer_printf(text, "; %s", part);
    }
    buffer_free(&comment);
    free(trial);
}

static void set_value(struct settings *settings, struct section_values *section, int row,
                      struct ini_entry entry)
{
    const struct setting *setting = &section->section->rows[row];
    struct buffer text = {0};
    buffer_add(&text, setting->type->is_prose ? entry.prose : entry.value);
    if (setting->type->spans_semicolons && entry.comment_mark == ';' && *entry.value)
        join_comment(settings, setting, &entry, &text);
    entry.value = buffer_text(&text);
    struct buffer remark = setting_remark(setting, entry.value, entry.quoted);
    if (!setting_parse(setting, entry.value, entry.quoted, section_value(section, row))) {
        report_bad_value(settings, setting, &entry, &remark);
        settings_use_default(settings, section, row);
    } else if (remark.length > 0) {
        struct buffer meaning = {0};
        setting->type->print(setting, section_value(section, row), &meaning);
        warning_at(&settings->faults, entry.place, "%s comes to \"%s\": %s", setting->key,
                   buffer_text(&meaning), remark.data);
        buffer_free(&meaning);
    }
    buffer_free(&remark);
    buffer_free(&text);
}

static void on_entry(void *context, const struct ini_entry *entry)
{
    struct settings *settings = context;
    int found = settings_find_section(settings, entry->section);
    const char *meant = found < 0 && *entry->section && settings->section_titled
                            ? settings->section_titled(entry->section)
                            : NULL;
    if (meant)
        found = settings_find_section(settings, meant);
    if (found < 0) {
        /* In a file, an unknown section is reported once, at its heading. */
        if (!entry->key || entry->place.line == 0)
            report_unknown_section(settings, entry);
        else if (!*entry->section)
            report_unknown_key(settings, NULL, entry);
    }
    if (found < 0 || !entry->key)
        return;

    struct section_values *section = &settings->sections[found];
    int row = section_find_row(section->section, entry->key);
    if (row < 0) {
        report_unknown_key(settings, section->section, entry);
        return;
    }
    if (entry->place.line > 0 && section->set_at[row].line > 0)
        warning_at(&settings->faults, entry->place,
                   "%s was already set on line %d; the last one wins", entry->key,
                   section->set_at[row].line);
    section->set_at[row] = entry->place;
    set_value(settings, section, row, *entry);
}

static struct ini_reader reader_for(struct settings *settings)
{
    return (struct ini_reader){on_entry, settings, &settings->faults};
}

void settings_read_file(struct settings *settings, bool must_exist)
{
    struct ini_reader reader = reader_for(settings);
    int error = ini_read_file(&reader, settings->path);
    if (error && (must_exist || error != ENOENT))
        fault_at(&settings->faults, (struct place){settings->path, 0}, "cannot read the file: %s",
                 strerror(error));
}

void settings_read_text(struct settings *settings, const char *bytes, size_t size)
{
    struct ini_reader reader = reader_for(settings);
    ini_read(&reader, settings->path, bytes, size);
}

void settings_override(struct settings *settings, const char *source, const char *assignment)
{
    const struct place place = {source, 0};
    char *copy = alloc_string(assignment);
    char *rest = copy;
    const char *name = strsep(&rest, ".");
    struct buffer section = {0};
    fold_name(name, &section);
    struct ini_reader reader = reader_for(settings);
    ini_read_setting(&reader, place, buffer_text(&section), rest ? rest : "");
    buffer_free(&section);
    free(copy);
}

void settings_change(struct settings *settings, const char *source, struct setting_id id,
                     const char *value)
{
    struct section_values *section = &settings->sections[id.section];
    section->origins[id.row].changed = true;
    section->set_at[id.row] = (struct place){0};
    settings_use_default(settings, section, id.row);
    if (value) {
        g_autofree char *line = g_strconcat(settings_name(settings, id).text, " = ", value, NULL);
        settings_override(settings, source, line);
    }
}

void settings_refuse_file(const struct settings *settings, const struct setting_section *section,
                          const char *key, const char *cause, struct faults *faults)
{
    const struct setting *setting = &section->rows[section_find_row(section, key)];
    const char *name = settings_value(settings, settings_id(settings, section, key));
    struct buffer message = {0};
    buffer_printf(&message, "%s cannot be \"%.*s\" (%s)", key, QUOTED(name), cause);
    setting_suggest(setting, name, &message);
    buffer_add(&message, "; accepted: ");
    setting_describe(setting, &message);
    fault_at(faults, settings_place(settings, section, key), "%s", message.data);
    buffer_free(&message);
}
