/* Settings that are switches, choices and text. */
#include "base/utf8.h"
#include "config/setting.h"
#include "config/spelling.h"

#include <glib.h>
#include <string.h>

#define LIST_SEPARATORS " ,;"

bool next_list_item(const char **text, char *item, size_t size)
{
    *text += strspn(*text, LIST_SEPARATORS);
    size_t length = strcspn(*text, LIST_SEPARATORS);
    const char *bracket = memchr(*text, '(', length);
    if (bracket)
        length = (size_t)(bracket - *text) + strcspn(bracket, ")") + (strchr(bracket, ')') != NULL);
    /* Some people quote each item. */
    bool quoted = length > 2 && strchr("\"'", **text) && (*text)[length - 1] == **text;
    size_t kept = length >= size ? 0 : length - (quoted ? 2 : 0);
    memcpy(item, *text + quoted, kept);
    item[kept] = '\0';
    *text += length;
    return length > 0;
}

static int find_choice(const char *const *choices, const char *text)
{
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], text) == 0)
            return i;
    return -1;
}

static bool parse_switch(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0",
                                        "1",  "n",   "y",     "否",   "是",  NULL};
    int found = find_choice(words, text);
    if (found >= 0)
        *(bool *)value = found % 2;
    return found >= 0;
}

static void print_switch(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_add(out, *(const bool *)value ? "yes" : "no");
}

static void describe_switch(const struct setting *setting, struct buffer *out)
{
    (void)setting;
    message_add_choices(out, WORDS("yes", "no"));
}

const struct setting_type switch_setting = {parse_switch, print_switch, describe_switch,
                                            .size = sizeof(bool)};

static bool parse_choice(const struct setting *setting, const char *text, void *value)
{
    int found = find_choice(setting->choices, text);
    if (found >= 0)
        *(int *)value = found;
    return found >= 0;
}

void print_choice(const struct setting *setting, const void *value, struct buffer *out)
{
    buffer_add(out, setting->choices[*(const int *)value]);
}

void describe_choices(const struct setting *setting, struct buffer *out)
{
    message_add_choices(out, setting->choices);
}

const struct setting_type choice_setting = {parse_choice, print_choice, describe_choices,
                                            .size = sizeof(int)};

static bool parse_choice_list(const struct setting *setting, const char *text, void *value)
{
    struct choice_list list = {0};
    unsigned seen = 0;
    for (char item[32]; next_list_item(&text, item, sizeof(item));) {
        int found = find_choice(setting->choices, item);
        if (found < 0 || (seen & 1u << found) || list.count == LONGEST_LIST)
            return false;
        seen |= 1u << found;
        list.items[list.count++] = found;
    }
    if (list.count > 0)
        *(struct choice_list *)value = list;
    return list.count > 0;
}

void print_choice_list(const struct setting *setting, const void *value, struct buffer *out)
{
    const struct choice_list *list = value;
    for (int i = 0; i < list->count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", setting->choices[list->items[i]]);
}

void describe_choice_list(const struct setting *setting, struct buffer *out)
{
    struct buffer choices = {0};
    describe_choices(setting, &choices);
    message_add(out, MESSAGE("fault.some_of", &choices));
    buffer_free(&choices);
}

const struct setting_type choice_list_setting = {
    parse_choice_list, print_choice_list, describe_choice_list, .size = sizeof(struct choice_list)};

static bool parse_text(const struct setting *setting, const char *text, void *value)
{
    int length = 0;
    for (const char *next = text; *next; length++) {
        uint32_t character = utf8_next(&next);
        if (utf8_is_control(character) && character != '\t')
            return false;
    }
    if (length < setting->low || (setting->high > 0 && length > setting->high))
        return false;
    struct text_value *out = value;
    *out = (struct text_value){0};
    memcpy(out->text, text, strnlen(text, LONGEST_SETTING));
    return true;
}

void print_text_setting(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    ini_write_value(((const struct text_value *)value)->text, out);
}

static void describe_text(const struct setting *setting, struct buffer *out)
{
    if (setting->choices)
        describe_choices(setting, out);
    else
        message_add(out, MESSAGE("fault.either", MESSAGE("fault.characters", setting->high),
                                 MESSAGE("fault.nothing")));
}

const struct setting_type text_setting = {parse_text, print_text_setting, describe_text,
                                          .size = sizeof(struct text_value), .as_typed = true};

const struct setting_type prose_setting = {parse_text,       print_text_setting,
                                           describe_text,    .size = sizeof(struct text_value),
                                           .as_typed = true, .is_prose = true};

void print_secret(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_add(out, *((const struct text_value *)value)->text ? "****" : "");
}

const struct setting_type password_setting = {parse_text,       print_secret,
                                              describe_text,    .size = sizeof(struct text_value),
                                              .as_typed = true, .secret = true};

/* The name of a device keeps its letter case, but like a keyword it ends at " #". */
static bool parse_name(const struct setting *setting, const char *text, void *value)
{
    struct buffer name = {0};
    for (const char *next = text; *next;) {
        char plain[6];
        buffer_append(&name, plain,
                      (size_t)g_unichar_to_utf8(plain_character(utf8_next(&next)), plain));
    }
    const char *end = strchr(buffer_text(&name), ' ');
    bool valid = !end || *skip_spaces(end) == '#';
    if (end)
        buffer_truncate(&name, (int)(end - name.data));
    valid = valid && parse_text(setting, buffer_text(&name), value);
    buffer_free(&name);
    return valid;
}

const struct setting_type name_setting = {parse_name, print_text_setting, describe_choices,
                                          .size = sizeof(struct text_value), .as_typed = true};

static bool parse_path(const struct setting *setting, const char *text, void *value)
{
    struct buffer keyword = {0};
    fold_keyword(text, &keyword);
    int found = find_choice(setting->choices, buffer_text(&keyword));
    buffer_free(&keyword);
    return parse_text(setting, found >= 0 ? setting->choices[found] : text, value);
}

const struct setting_type path_setting = {parse_path, print_text_setting, describe_choices,
                                          .size = sizeof(struct text_value), .as_typed = true};
