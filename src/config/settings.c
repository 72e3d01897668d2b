#include "config/settings.h"

#include "base/alloc.h"
#include "base/file_name.h"

#include <assert.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

void *section_value(const struct section_values *section, int row)
{
    return (char *)section->values + section->section->rows[row].offset;
}

void settings_use_default(struct settings *settings, struct section_values *section, int row)
{
    const struct setting *setting = &section->section->rows[row];
    if (settings->base) {
        memcpy(section_value(section, row),
               section_value(&settings->base->sections[section - settings->sections], row),
               setting->type->size);
        return;
    }
    bool parsed = !setting->preset ||
                  setting_parse(setting, setting->preset, true, section_value(section, row));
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
    for (int i = 0; i < copy->section_count; i++) {
        struct section_values *section = &copy->sections[i];
        size_t rows = (size_t)section->section->row_count;
        section->values = g_memdup2(section->values, section->section->size);
        section->set_at = g_memdup2(section->set_at, rows * sizeof(*section->set_at));
        section->origins = g_memdup2(section->origins, rows * sizeof(*section->origins));
        section->translations =
            g_memdup2(section->translations,
                      (size_t)section->translation_count * sizeof(*section->translations));
    }
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(copy, &id);) {
        struct place *place = settings_entry(copy, id).set_at;
        if (place->source == settings->path)
            place->source = copy->path;
    }
    return copy;
}

void settings_destroy(struct settings *settings)
{
    if (!settings)
        return;
    for (int i = 0; i < settings->section_count; i++) {
        free(settings->sections[i].values);
        free(settings->sections[i].set_at);
        free(settings->sections[i].origins);
        g_free(settings->sections[i].translations);
    }
    faults_free(&settings->faults);
    free(settings->path);
    free(settings);
}

void settings_add_section(struct settings *settings, const struct setting_section *section)
{
    assert(settings->section_count < MOST_SECTIONS);
    struct section_values *added = &settings->sections[settings->section_count++];
    added->section = section;
    added->values = alloc_array(1, section->size);
    added->set_at = alloc_array((size_t)section->row_count, sizeof(*added->set_at));
    added->origins = alloc_array((size_t)section->row_count, sizeof(*added->origins));
    for (int row = 0; row < section->row_count; row++)
        settings_use_default(settings, added, row);
}

int settings_find_section(const struct settings *settings, const char *name)
{
    for (int i = 0; i < settings->section_count; i++)
        if (strcmp(settings->sections[i].section->name, name) == 0)
            return i;
    return -1;
}

int section_find_row(const struct setting_section *section, const char *key)
{
    for (int row = 0; row < section->row_count; row++)
        if (strcmp(section->rows[row].key, key) == 0)
            return row;
    return -1;
}

/* Takes over the message. Returns false if `key` is NULL, which blames nothing. */
static bool blame(struct settings *settings, struct section_values *section, const char *key,
                  struct buffer *message)
{
    if (key) {
        fault_at(&settings->faults, settings_place(settings, section->section, key),
                 JOINED(message));
        settings_use_default(settings, section, section_find_row(section->section, key));
    }
    buffer_free(message);
    return key != NULL;
}

void settings_settle(struct settings *settings)
{
    for (int i = 0; i < settings->section_count; i++) {
        struct section_values *section = &settings->sections[i];
        struct buffer message = {0};
        if (section->section->settle)
            blame(settings, section, section->section->settle(section->values, &message), &message);
    }
}

void settings_check(struct settings *settings)
{
    settings_settle(settings);
    for (int i = 0; i < settings->section_count; i++) {
        struct section_values *section = &settings->sections[i];
        /* Each round puts one row back to its default, and defaults do not clash. */
        for (int round = 0; section->section->check && round < section->section->row_count;
             round++) {
            struct buffer message = {0};
            if (!blame(settings, section, section->section->check(section->values, &message),
                       &message))
                break;
        }
    }
}

void settings_check_files(struct settings *settings)
{
    for (int i = 0; i < settings->section_count; i++)
        if (settings->sections[i].section->check_files)
            settings->sections[i].section->check_files(settings, &settings->faults);
}

const void *settings_values(const struct settings *settings, const struct setting_section *section)
{
    int found = settings_find_section(settings, section->name);
    assert(found >= 0);
    return settings->sections[found].values;
}

bool settings_is_set(const struct settings *settings, const struct setting_section *section,
                     const char *key)
{
    return settings_set_at(settings, settings_id(settings, section, key)).source != NULL;
}

struct place settings_place(const struct settings *settings, const struct setting_section *section,
                            const char *key)
{
    struct place place = settings_set_at(settings, settings_id(settings, section, key));
    return place.source ? place : (struct place){settings->path, 0};
}

bool settings_next(const struct settings *settings, struct setting_id *id)
{
    const struct section_values *section = &settings->sections[id->section];
    const char *next = NULL;
    for (int i = 0; i < section->translation_count; i++) {
        const char *language = section->translations[i].language;
        if (section->translations[i].row == id->row && strcmp(language, id->language) > 0 &&
            (!next || strcmp(language, next) < 0))
            next = language;
    }
    *id = setting_in(*id, next ? next : "");
    if (!next && ++id->row == section->section->row_count)
        *id = (struct setting_id){.section = id->section + 1};
    return id->section < settings->section_count;
}

struct setting_id setting_in(struct setting_id id, const char *language)
{
    struct setting_id translated = {id.section, .row = id.row};
    for (int i = 0; language[i] && i < LONGEST_LANGUAGE_CODE; i++)
        translated.language[i] = language[i] == '_' ? '-' : g_ascii_tolower(language[i]);
    return translated;
}

bool settings_find_key(const struct settings *settings, const char *key, struct setting_id *id)
{
    const struct setting_section *section = settings->sections[id->section].section;
    const char *dot = strchrnul(key, '.');
    id->row = section_find_row(section, phrase_format("%.*s", (int)(dot - key), key).text);
    *id = setting_in(*id, dot + (*dot != '\0'));
    size_t length = strspn(id->language, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return id->row >= 0 &&
           (!*dot || (section->rows[id->row].type->is_prose && length >= 2 && !dot[length + 1]));
}

bool settings_find(const struct settings *settings, const char *name, struct setting_id *id)
{
    const char *dot = strchrnul(name, '.');
    id->section =
        settings_find_section(settings, phrase_format("%.*s", (int)(dot - name), name).text);
    return id->section >= 0 && *dot && settings_find_key(settings, dot + 1, id);
}

struct setting_id settings_id(const struct settings *settings,
                              const struct setting_section *section, const char *key)
{
    struct setting_id id = {settings_find_section(settings, section->name),
                            .row = section_find_row(section, key)};
    assert(id.section >= 0 && id.row >= 0);
    return id;
}

struct phrase settings_key(const struct settings *settings, struct setting_id id)
{
    return phrase_format("%s%s%s", settings_row(settings, id)->key, *id.language ? "." : "",
                         id.language);
}

struct phrase settings_name(const struct settings *settings, struct setting_id id)
{
    return phrase_format("%s.%s", settings->sections[id.section].section->name,
                         settings_key(settings, id).text);
}

const struct setting *settings_row(const struct settings *settings, struct setting_id id)
{
    return &settings->sections[id.section].section->rows[id.row];
}

/* Stands for each translation that is not there. Nothing writes to it. */
static struct translation untranslated;

static struct setting_entry find_entry(const struct settings *settings, struct setting_id id)
{
    const struct section_values *section = &settings->sections[id.section];
    if (!*id.language)
        return (struct setting_entry){section_value(section, id.row), &section->set_at[id.row],
                                      &section->origins[id.row]};
    struct translation *found = &untranslated;
    for (int i = 0; i < section->translation_count; i++)
        if (section->translations[i].row == id.row &&
            strcmp(section->translations[i].language, id.language) == 0)
            found = &section->translations[i];
    return (struct setting_entry){&found->value, &found->set_at, &found->origin};
}

struct setting_entry settings_entry(struct settings *settings, struct setting_id id)
{
    struct section_values *section = &settings->sections[id.section];
    if (find_entry(settings, id).value == &untranslated.value) {
        section->translations =
            g_renew(struct translation, section->translations, section->translation_count + 1);
        struct translation *added = &section->translations[section->translation_count++];
        *added = (struct translation){.row = id.row};
        memcpy(added->language, id.language, sizeof(id.language));
    }
    return find_entry(settings, id);
}

struct place settings_set_at(const struct settings *settings, struct setting_id id)
{
    return *find_entry(settings, id).set_at;
}

const struct origin *settings_origin(const struct settings *settings, struct setting_id id)
{
    return find_entry(settings, id).origin;
}

const void *settings_value(const struct settings *settings, struct setting_id id)
{
    return find_entry(settings, id).value;
}

bool settings_accept(const struct settings *settings, struct setting_id id, const char *text,
                     void *value)
{
    const struct setting *setting = settings_row(settings, id);
    struct section_values trial = settings->sections[id.section];
    struct buffer clash = {0};
    trial.values = g_memdup2(trial.values, trial.section->size);
    bool accepted = setting_parse(setting, text, true, section_value(&trial, id.row)) &&
                    !(trial.section->check && trial.section->check(trial.values, &clash));
    if (accepted)
        memcpy(value, section_value(&trial, id.row), setting->type->size);
    g_free(trial.values);
    buffer_free(&clash);
    return accepted;
}
