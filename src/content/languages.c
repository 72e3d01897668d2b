#include "content/languages.h"

#include "base/file_name.h"
#include "text/builtin_strings.h"
#include "text/language_codes.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int language_list_find(const struct language_list *list, const char *code)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->codes[i], code) == 0)
            return i;
    return -1;
}

void languages_list_files(const char *code, const char *settings_path, GPtrArray *paths)
{
    static const char *const folders[] = {"lang/", ""};
    for (int i = 0; i < COUNT(folders); i++) {
        struct buffer path = {0};
        file_name_beside(&path, settings_path, phrase_format("%s%s.ini", folders[i], code).text);
        bool is_absent = access(path.data, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
        if (!is_absent && strcmp(path.data, settings_path) != 0)
            g_ptr_array_add(paths, g_strdup(path.data));
        buffer_free(&path);
    }
}

/* Returns false if there is none. */
static bool read_files(struct strings *table, const char *code, const char *settings_path,
                       struct faults *faults)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    languages_list_files(code, settings_path, paths);
    bool found = false;
    for (guint i = 0; i < paths->len; i++) {
        int error = strings_read_file(table, paths->pdata[i], faults);
        if (error)
            fault_at(faults, (struct place){paths->pdata[i], 0},
                     MESSAGE("fault.cannot_read", SYSTEM_ERROR(error)));
        found |= error == 0;
    }
    return found;
}

/* Returns false if the language has no table of either kind. */
static bool add_language(struct languages *languages, const char *code, const char *settings_path,
                         struct faults *faults)
{
    int at = languages->list.count;
    struct strings *built_in = &languages->built_in[at];
    struct strings *table = &languages->tables[at];
    built_in->fallback = &languages->english;
    bool is_built_in = strings_read_builtin(built_in, code);
    table->fallback = is_built_in ? built_in : &languages->english;
    bool has_file = read_files(table, code, settings_path, faults);
    if (!is_built_in && !has_file)
        return false;
    /* The operator's tables go by codes in lower case, and zh-Hant by its own. */
    if (!has_file && strcasecmp(code, built_in->language) == 0)
        code = built_in->language;
    table->language = memcpy(languages->list.codes[at], code, strlen(code) + 1);
    languages->list.count++;
    return true;
}

void languages_describe(struct buffer *out)
{
    struct buffer codes = {0};
    for (int i = 0; builtin_strings_at(i); i++)
        buffer_printf(&codes, "%s%s", i > 0 ? ", " : "", builtin_strings_at(i)->code);
    message_add(out, MESSAGE("fault.language_codes", &codes));
    buffer_free(&codes);
}

void languages_load(struct languages *languages, const struct language_list *wanted,
                    const char *settings_path, struct place place, struct faults *faults)
{
    struct buffer accepted = {0};
    languages_describe(&accepted);
    languages_free(languages);
    strings_read_builtin(&languages->english, "en");
    for (int i = 0; i < wanted->count; i++) {
        const char *code = wanted->codes[i];
        if (add_language(languages, code, settings_path, faults))
            continue;
        struct buffer message = {0};
        message_add(&message, MESSAGE("fault.no_table", code));
        if (!language_code_exists(code))
            language_code_suggest(code, &message);
        fault_at(faults, place, MESSAGE("fault.accepting", &message, &accepted));
        buffer_free(&message);
    }
    if (languages->list.count == 0)
        add_language(languages, "en", settings_path, faults);
    buffer_free(&accepted);
}

void languages_check_glyphs(const struct languages *languages, struct typesetter *type,
                            struct faults *faults)
{
    for (int i = 0; i < languages->list.count; i++) {
        const struct strings *table = &languages->tables[i];
        for (int at = 0; at < table->count; at++) {
            const struct string_entry *entry = &table->entries[at];
            text_check_glyphs(type, (struct text){entry->text, .language = table->language},
                              (struct place){entry->source, entry->line}, faults);
        }
    }
}

void languages_free(struct languages *languages)
{
    strings_free(&languages->english);
    for (int i = 0; i < MOST_LANGUAGES; i++) {
        strings_free(&languages->built_in[i]);
        strings_free(&languages->tables[i]);
    }
    languages->list.count = 0;
}

const struct strings *languages_table(const struct languages *languages, const char *code)
{
    return &languages->tables[max_int(language_list_find(&languages->list, code), 0)];
}

const char *languages_after(const struct languages *languages, const char *code)
{
    const struct language_list *list = &languages->list;
    return list->codes[(language_list_find(list, code) + 1) % list->count];
}
