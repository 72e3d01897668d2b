#include "options/language_list.h"

#include <string.h>

/* Turns "zh_CN.UTF-8" into "zh". Only English and Simplified Chinese lose their region. */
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

static bool parse_list(const struct setting *setting, const char *text, void *value)
{
    struct language_list list = {0};
    for (char code[32]; next_list_item(&text, code, sizeof(code));) {
        if (!normalise_code(code) || list.count == setting->high ||
            language_list_find(&list, code) >= 0)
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
    struct buffer codes = {0};
    languages_describe(&codes);
    message_add(out, setting->high > 1 ? MESSAGE("fault.up_to", setting->high, &codes)
                                       : MESSAGE("fault.staff_language", &codes));
    buffer_free(&codes);
}

const struct setting_type language_list_setting = {parse_list, print_list, describe_list,
                                                   .size = sizeof(struct language_list)};
