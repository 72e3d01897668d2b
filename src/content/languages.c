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

enum language_fit language_fit(const char *code, const char *readers)
{
    if (!*code || g_ascii_strcasecmp(code, readers) == 0)
        return *code ? FIT_EXACT : FIT_ANY;
    const struct builtin_strings *family = builtin_strings_for(code);
    return family && family == builtin_strings_for(readers) ? FIT_FAMILY
           : family == builtin_strings_at(0)                ? FIT_ENGLISH
                                                            : FIT_NONE;
}

static bool has_reader(const struct language_list *list, const char *code)
{
    for (int i = 0; i < list->count; i++)
        if (language_fit(code, list->codes[i]) >= FIT_FAMILY)
            return true;
    return false;
}

/* No player would ever see fact.jp, nor fact.tw on a kiosk that has zh-Hant and no Twi. */
void language_list_check_code(const struct language_list *list, const char *code,
                              struct place place, struct faults *faults)
{
    if (*code && !builtin_strings_for(code) && !has_reader(list, code) &&
        (!language_code_exists(code) || has_reader(list, language_code_meant(code).text)))
        language_code_refuse(code, MESSAGE("fault.wrong_language", code), place, faults);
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
static bool read_language(struct languages *languages, int at, const char *code,
                          const char *settings_path, struct faults *faults)
{
    struct strings *built_in = &languages->built_in[at];
    struct strings *table = &languages->tables[at];
    built_in->fallback = &languages->english;
    bool is_built_in = strings_read_builtin_for_players(built_in, code);
    table->fallback = is_built_in ? built_in : &languages->english;
    bool has_file = read_files(table, code, settings_path, faults);
    if (!is_built_in && !has_file)
        return false;
    /* The operator's tables go by codes in lower case, and zh-Hant by its own. */
    if (!has_file && strcasecmp(code, built_in->language) == 0)
        code = built_in->language;
    table->language =
        memcpy(at < MOST_LANGUAGES ? languages->list.codes[at] : languages->staff_code, code,
               strlen(code) + 1);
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

static void refuse_code(const char *key, const char *code, struct place place,
                        struct faults *faults)
{
    struct buffer message = {0};
    struct buffer accepted = {0};
    message_add(&message, MESSAGE("fault.no_table", key, code));
    if (!language_code_exists(code))
        language_code_suggest(code, &message);
    languages_describe(&accepted);
    fault_at(faults, place, MESSAGE("fault.accepting", &message, &accepted));
    buffer_free(&accepted);
    buffer_free(&message);
}

static void give_to_staff(struct languages *languages, int at)
{
    struct strings *built_in = &languages->built_in[at];
    languages->staff = &languages->tables[at];
    strings_add_for_staff(built_in->language ? built_in : &languages->english);
}

void languages_load(struct languages *languages, const struct language_list *wanted,
                    const char *settings_path, struct place place, struct faults *faults)
{
    languages_free(languages);
    strings_read_builtin(&languages->english, "en");
    int *count = &languages->list.count;
    for (int i = 0; i < wanted->count; i++) {
        if (read_language(languages, *count, wanted->codes[i], settings_path, faults))
            ++*count;
        else
            refuse_code("languages", wanted->codes[i], place, faults);
    }
    if (*count == 0)
        read_language(languages, (*count)++, "en", settings_path, faults);
    give_to_staff(languages, 0);
}

void languages_load_staff(struct languages *languages, const char *code, const char *settings_path,
                          struct place place, struct faults *faults)
{
    int at = language_list_find(&languages->list, code);
    if (at >= 0 || read_language(languages, MOST_LANGUAGES, code, settings_path, faults))
        give_to_staff(languages, at >= 0 ? at : MOST_LANGUAGES);
    else
        refuse_code("staff_language", code, place, faults);
}

void languages_check_glyphs(const struct languages *languages, struct typesetter *type,
                            struct faults *faults)
{
    for (int i = 0; i < COUNT(languages->tables); i++) {
        const struct strings *table = &languages->tables[i];
        for (int at = 0; at < table->count; at++) {
            const struct string_entry *entry = &table->entries[at];
            text_check_glyphs(type, (struct text){entry->text, .language = table->language},
                              entry->place, faults);
        }
    }
}

void languages_free(struct languages *languages)
{
    strings_free(&languages->english);
    for (int i = 0; i < COUNT(languages->tables); i++) {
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
