#include "kiosk/languages.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Turns "zh_CN.UTF-8" into "zh". Only the built-in languages lose their region. */
static bool normalise_code(char *code)
{
    static const struct {
        const char *spelling, *code;
    } others[] = {{"zh-cn", "zh"},   {"zh-sg", "zh"}, {"zh-hans", "zh"},  {"zh-hans-cn", "zh"},
                  {"chinese", "zh"}, {"中文", "zh"},  {"简体中文", "zh"}, {"english", "en"}};
    code[strcspn(code, ".")] = '\0';
    for (char *at = strchr(code, '_'); at; at = strchr(at, '_'))
        *at = '-';
    if (strncmp(code, "en-", 3) == 0)
        code[2] = '\0';
    for (int i = 0; i < COUNT(others); i++)
        if (strcmp(code, others[i].spelling) == 0)
            memcpy(code, others[i].code, sizeof("xx"));
    size_t length = strlen(code);
    return length >= 2 && length <= LONGEST_LANGUAGE_CODE &&
           strspn(code, "abcdefghijklmnopqrstuvwxyz0123456789-") == length;
}

static int find_code(const struct language_list *list, const char *code)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->codes[i], code) == 0)
            return i;
    return -1;
}

static bool parse_list(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct language_list list = {0};
    for (char code[32]; next_list_item(&text, code, sizeof(code));) {
        if (!normalise_code(code) || list.count == MOST_LANGUAGES || find_code(&list, code) >= 0)
            return false;
        memcpy(list.codes[list.count++], code, strlen(code) + 1);
    }
    if (list.count > 0)
        *(struct language_list *)value = list;
    return list.count > 0;
}

static void print_list(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    const struct language_list *list = value;
    for (int i = 0; i < list->count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", list->codes[i]);
}

static void describe_list(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    buffer_printf(out, "up to %d of en, zh and the names of your own string tables, each once",
                  MOST_LANGUAGES);
}

const struct setting_type language_list_setting = {parse_list, print_list, describe_list,
                                                   .size = sizeof(struct language_list)};

/* A file for a built-in language changes just the strings that it has. */
static bool load_table(struct strings *table, const char *code, const struct settings *settings,
                       struct faults *faults)
{
    static const char *const folders[] = {"lang/", ""};
    bool found = strings_read_builtin(table, code);
    for (int i = 0; i < COUNT(folders); i++) {
        struct buffer path = {0};
        path_beside(&path, settings->path, phrase_format("%s%s.ini", folders[i], code).text);
        bool is_settings = strcmp(buffer_text(&path), settings->path) == 0;
        int error = is_settings ? ENOENT : strings_read_file(table, buffer_text(&path), faults);
        if (error && error != ENOENT && error != ENOTDIR)
            fault_at(faults, (struct place){buffer_text(&path), 0}, "cannot read the file: %s",
                     strerror(error));
        found |= error == 0;
        buffer_free(&path);
    }
    return found;
}

void languages_load(struct languages *languages, const struct settings *settings,
                    struct faults *faults)
{
    const struct kiosk_settings *wanted = settings_values(settings, &kiosk_section);
    struct language_list *list = &languages->list;
    languages_free(languages);
    strings_read_builtin(&languages->english, "en");
    for (int i = 0; i < wanted->languages.count; i++) {
        const char *code = wanted->languages.codes[i];
        struct strings *table = &languages->tables[list->count];
        table->fallback = &languages->english;
        if (load_table(table, code, settings, faults))
            memcpy(list->codes[list->count++], code, sizeof(list->codes[0]));
        else
            fault_at(faults, settings_place(settings, &kiosk_section, "languages"),
                     "languages cannot have \"%s\": there is no %s.ini beside this file; accepted: "
                     "en, zh "
                     "and the names of your own string tables",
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

void languages_check_files(const struct settings *settings, struct faults *faults)
{
    struct languages trial = {0};
    languages_load(&trial, settings, faults);
    languages_free(&trial);
}

int languages_find(const struct languages *languages, const char *code)
{
    return find_code(&languages->list, code);
}
