#include "content/languages.h"

#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

int language_list_find(const struct language_list *list, const char *code)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->codes[i], code) == 0)
            return i;
    return -1;
}

/* A file for a built-in language changes just the strings that it has. */
static bool load_table(struct strings *table, const char *code, const char *settings_path,
                       struct faults *faults)
{
    static const char *const folders[] = {"lang/", ""};
    bool found = strings_read_builtin(table, code);
    for (int i = 0; i < COUNT(folders); i++) {
        struct buffer path = {0};
        path_beside(&path, settings_path, phrase_format("%s%s.ini", folders[i], code).text);
        bool is_settings = strcmp(buffer_text(&path), settings_path) == 0;
        int error = is_settings ? ENOENT : strings_read_file(table, buffer_text(&path), faults);
        if (error && error != ENOENT && error != ENOTDIR)
            fault_at(faults, (struct place){buffer_text(&path), 0}, "cannot read the file: %s",
                     strerror(error));
        found |= error == 0;
        buffer_free(&path);
    }
    return found;
}

void languages_load(struct languages *languages, const struct language_list *wanted,
                    const char *settings_path, struct place place, struct faults *faults)
{
    struct language_list *list = &languages->list;
    languages_free(languages);
    strings_read_builtin(&languages->english, "en");
    for (int i = 0; i < wanted->count; i++) {
        const char *code = wanted->codes[i];
        struct strings *table = &languages->tables[list->count];
        table->fallback = &languages->english;
        if (load_table(table, code, settings_path, faults))
            memcpy(list->codes[list->count++], code, sizeof(list->codes[0]));
        else
            fault_at(faults, place,
                     "languages cannot have \"%s\": there is no %s.ini beside this file; accepted: "
                     "en, zh and the names of your own string tables",
                     code, code);
    }
    if (list->count == 0)
        *list = (struct language_list){1, {"en"}};
}

void languages_free(struct languages *languages)
{
    strings_free(&languages->english);
    for (int i = 0; i < MOST_LANGUAGES; i++)
        strings_free(&languages->tables[i]);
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
