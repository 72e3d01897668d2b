#include "config/settings.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "base/utf8.h"
#include "config/spelling.h"

#include <assert.h>
#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static bool is_zero_word(const struct setting *setting, const char *folded)
{
    static const char *const like_off[] = {"no", "false", "none", "never", "0"};
    if (!setting->zero_word)
        return false;
    for (int i = 0; i < COUNT(like_off) && strcmp(setting->zero_word, "off") == 0; i++)
        if (strcmp(folded, like_off[i]) == 0)
            return true;
    return strcmp(folded, setting->zero_word) == 0;
}

/* After a number or keyword " #" starts a comment, unless it starts the next colour of a list. */
static void cut_hash_comment(const struct setting *setting, struct buffer *folded)
{
    const char *text = buffer_text(folded);
    for (const char *hash = strstr(text, " #"); hash; hash = strstr(hash + 1, " #")) {
        size_t hex = strspn(hash + 2, "0123456789abcdef");
        bool after_comma = hash[-1] == ',';
        bool like_colour = hex >= 3 && strchr(" ,;", hash[2 + hex]);
        if (setting->type != &colour_list_setting || !(after_comma || like_colour)) {
            buffer_truncate(folded, (int)(hash - text));
            return;
        }
    }
}

static struct buffer folded_value(const struct setting *setting, const char *text, bool quoted)
{
    struct buffer folded = {0};
    fold_value(text, &folded);
    if (!quoted)
        cut_hash_comment(setting, &folded);
    return folded;
}

static bool parse_value(const struct setting *setting, const char *text, bool quoted, void *value)
{
    struct buffer folded = folded_value(setting, text, quoted);
    bool parsed = is_zero_word(setting, buffer_text(&folded));
    if (parsed)
        memset(value, 0, setting->type->size);
    else
        parsed = setting->type->parse(setting,
                                      setting->type->as_typed ? text : buffer_text(&folded), value);
    buffer_free(&folded);
    return parsed;
}

/* Empty if the setting's type has nothing to say of this text. */
static struct buffer remark_on(const struct setting *setting, const char *text, bool quoted)
{
    struct buffer folded = folded_value(setting, text, quoted);
    struct buffer remark = {0};
    if (setting->type->remark && folded.length > 0)
        setting->type->remark(folded.data, &remark);
    buffer_free(&folded);
    return remark;
}

static void *value_of(const struct section_values *section, int row)
{
    return (char *)section->values + section->section->rows[row].offset;
}

static void use_default(struct settings *settings, struct section_values *section, int row)
{
    const struct setting *setting = &section->section->rows[row];
    if (settings->base) {
        memcpy(value_of(section, row),
               value_of(&settings->base->sections[section - settings->sections], row),
               setting->type->size);
        return;
    }
    bool parsed =
        !setting->preset || parse_value(setting, setting->preset, true, value_of(section, row));
    assert(parsed);
    (void)parsed;
}

struct settings *settings_create(const char *path)
{
    struct settings *settings = NEW(struct settings);
    struct buffer found = {0};
    file_name_beside(&found, "", path);
    settings->path = found.data;
    return settings;
}

struct settings *settings_copy(const struct settings *settings)
{
    struct settings *copy = NEW(struct settings);
    *copy = *settings;
    copy->faults = (struct faults){0};
    copy->path = alloc_string(settings->path);
    copy->loaded_path = settings->loaded_path ? alloc_string(settings->loaded_path) : NULL;
    for (int i = 0; i < copy->section_count; i++) {
        struct section_values *section = &copy->sections[i];
        size_t size = section->section->size;
        section->values = memcpy(alloc_array(1, size), section->values, size);
        for (int row = 0; row < MOST_ROWS; row++)
            if (section->set_at[row].source == settings->path)
                section->set_at[row].source = copy->path;
    }
    return copy;
}

void settings_destroy(struct settings *settings)
{
    if (!settings)
        return;
    for (int i = 0; i < settings->section_count; i++)
        free(settings->sections[i].values);
    faults_free(&settings->faults);
    free(settings->path);
    free(settings->loaded_path);
    free(settings);
}

void settings_add_section(struct settings *settings, const struct setting_section *section)
{
    assert(settings->section_count < MOST_SECTIONS && section->row_count <= MOST_ROWS);
    struct section_values *added = &settings->sections[settings->section_count++];
    added->section = section;
    added->values = alloc_array(1, section->size);
    for (int row = 0; row < section->row_count; row++)
        use_default(settings, added, row);
}

static int find_section(const struct settings *settings, const char *name)
{
    for (int i = 0; i < settings->section_count; i++)
        if (strcmp(settings->sections[i].section->name, name) == 0)
            return i;
    return -1;
}

static int find_row(const struct setting_section *section, const char *key)
{
    for (int row = 0; row < section->row_count; row++)
        if (strcmp(section->rows[row].key, key) == 0)
            return row;
    return -1;
}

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
        if (find_row(settings->sections[i].section, entry->key) >= 0)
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

void setting_describe(const struct setting *setting, struct buffer *out)
{
    if (setting->zero_word)
        buffer_printf(out, "%s, or ", setting->zero_word);
    setting->type->describe(setting, out);
}

static void suggest_choice(const struct setting *setting, const char *typed, struct buffer *message)
{
    if (!setting->choices || setting->type->secret)
        return;
    struct buffer folded = {0};
    fold_value(typed, &folded);
    const char *rest = buffer_text(&folded);
    for (char item[32]; next_list_item(&rest, item, sizeof(item));) {
        struct nearest_name nearest = {.typed = item};
        for (int i = 0; setting->choices[i]; i++)
            nearest_name_offer(&nearest, setting->choices[i]);
        if (nearest.best && nearest.distance > 0) {
            buffer_printf(message, " (did you mean \"%s\"?)", nearest.best);
            break;
        }
    }
    buffer_free(&folded);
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
    suggest_choice(setting, entry->value, &message);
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
    struct buffer comment = folded_value(setting, entry->comment, false);
    char *rest = comment.data;
    while (rest && text->length <= LONGEST_SETTING) {
        const char *part = trim_spaces(strsep(&rest, ";"));
        if (!parse_value(setting, part, false, trial)) {
            if (strpbrk(part, "0123456789") && g_utf8_validate(part, -1, NULL))
                warning_at(&settings->faults, entry->place,
                           "\"%.*s\" does not read as %s, so it is taken for a comment",
                           QUOTED(part), setting->key);
            break;
        }
        if (!is_zero_word(setting, part))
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
    struct buffer remark = remark_on(setting, entry.value, entry.quoted);
    if (!parse_value(setting, entry.value, entry.quoted, value_of(section, row))) {
        report_bad_value(settings, setting, &entry, &remark);
        use_default(settings, section, row);
    } else if (remark.length > 0) {
        struct buffer meaning = {0};
        setting->type->print(setting, value_of(section, row), &meaning);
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
    int found = find_section(settings, entry->section);
    const char *meant = found < 0 && *entry->section && settings->section_titled
                            ? settings->section_titled(entry->section)
                            : NULL;
    if (meant)
        found = find_section(settings, meant);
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
    int row = find_row(section->section, entry->key);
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
    section->changed[id.row] = true;
    section->set_at[id.row] = (struct place){0};
    use_default(settings, section, id.row);
    if (value) {
        g_autofree char *line = g_strconcat(settings_name(settings, id).text, " = ", value, NULL);
        settings_override(settings, source, line);
    }
}

void settings_check(struct settings *settings)
{
    for (int i = 0; i < settings->section_count; i++) {
        struct section_values *section = &settings->sections[i];
        /* Each round puts one row back to its default, and defaults do not clash. */
        for (int round = 0; section->section->check && round < MOST_ROWS; round++) {
            struct buffer message = {0};
            const char *key = section->section->check(section->values, &message);
            if (!key)
                break;
            fault_at(&settings->faults, settings_place(settings, section->section, key), "%s",
                     buffer_text(&message));
            use_default(settings, section, find_row(section->section, key));
            buffer_free(&message);
        }
        if (section->section->check_files)
            section->section->check_files(settings, &settings->faults);
    }
}

const void *settings_values(const struct settings *settings, const struct setting_section *section)
{
    int found = find_section(settings, section->name);
    assert(found >= 0);
    return settings->sections[found].values;
}

bool settings_is_set(const struct settings *settings, const struct setting_section *section,
                     const char *key)
{
    return settings->sections[find_section(settings, section->name)]
               .set_at[find_row(section, key)]
               .source != NULL;
}

struct place settings_place(const struct settings *settings, const struct setting_section *section,
                            const char *key)
{
    struct setting_id id = settings_id(settings, section, key);
    struct place place = settings->sections[id.section].set_at[id.row];
    return place.source ? place : (struct place){settings->path, 0};
}

void settings_refuse_file(const struct settings *settings, const struct setting_section *section,
                          const char *key, const char *cause, struct faults *faults)
{
    const struct setting *setting = &section->rows[find_row(section, key)];
    const char *name = settings_value(settings, settings_id(settings, section, key));
    struct buffer message = {0};
    buffer_printf(&message, "%s cannot be \"%.*s\" (%s)", key, QUOTED(name), cause);
    suggest_choice(setting, name, &message);
    buffer_add(&message, "; accepted: ");
    setting_describe(setting, &message);
    fault_at(faults, settings_place(settings, section, key), "%s", message.data);
    buffer_free(&message);
}

bool settings_next(const struct settings *settings, struct setting_id *id)
{
    if (++id->row == settings->sections[id->section].section->row_count)
        *id = (struct setting_id){id->section + 1, 0};
    return id->section < settings->section_count;
}

bool settings_find(const struct settings *settings, const char *name, struct setting_id *id)
{
    const char *dot = strchrnul(name, '.');
    id->section = find_section(settings, phrase_format("%.*s", (int)(dot - name), name).text);
    id->row =
        id->section >= 0 && *dot ? find_row(settings->sections[id->section].section, dot + 1) : -1;
    return id->row >= 0;
}

struct setting_id settings_id(const struct settings *settings,
                              const struct setting_section *section, const char *key)
{
    struct setting_id id = {find_section(settings, section->name), find_row(section, key)};
    assert(id.section >= 0 && id.row >= 0);
    return id;
}

struct phrase settings_name(const struct settings *settings, struct setting_id id)
{
    return phrase_format("%s.%s", settings->sections[id.section].section->name,
                         settings_row(settings, id)->key);
}

const struct setting *settings_row(const struct settings *settings, struct setting_id id)
{
    return &settings->sections[id.section].section->rows[id.row];
}

const void *settings_value(const struct settings *settings, struct setting_id id)
{
    return value_of(&settings->sections[id.section], id.row);
}

bool settings_accept(const struct settings *settings, struct setting_id id, const char *text,
                     void *value)
{
    const struct setting *setting = settings_row(settings, id);
    struct section_values trial = settings->sections[id.section];
    struct buffer clash = {0};
    trial.values = g_memdup2(trial.values, trial.section->size);
    bool accepted = parse_value(setting, text, true, value_of(&trial, id.row)) &&
                    !(trial.section->check && trial.section->check(trial.values, &clash));
    if (accepted)
        memcpy(value, value_of(&trial, id.row), setting->type->size);
    g_free(trial.values);
    buffer_free(&clash);
    return accepted;
}
