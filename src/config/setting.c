#include "config/setting.h"

#include "config/spelling.h"

#include <string.h>

bool setting_is_zero_word(const struct setting *setting, const char *folded)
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

struct buffer setting_fold(const struct setting *setting, const char *text, bool quoted)
{
    struct buffer folded = {0};
    fold_value(text, &folded);
    if (!quoted)
        cut_hash_comment(setting, &folded);
    return folded;
}

bool setting_parse(const struct setting *setting, const char *text, bool quoted, void *value)
{
    struct buffer folded = setting_fold(setting, text, quoted);
    bool parsed = setting_is_zero_word(setting, buffer_text(&folded));
    if (parsed)
        memset(value, 0, setting->type->size);
    else
        parsed = setting->type->parse(setting,
                                      setting->type->as_typed ? text : buffer_text(&folded), value);
    buffer_free(&folded);
    return parsed;
}

struct buffer setting_remark(const struct setting *setting, const char *text, bool quoted)
{
    struct buffer folded = setting_fold(setting, text, quoted);
    struct buffer remark = {0};
    if (setting->type->remark && folded.length > 0 && !setting_is_zero_word(setting, folded.data))
        setting->type->remark(folded.data, &remark);
    buffer_free(&folded);
    return remark;
}

void setting_describe(const struct setting *setting, struct buffer *out)
{
    struct buffer accepted = {0};
    setting->type->describe(setting, &accepted);
    message_add(out, setting->zero_word ? MESSAGE("fault.or_else", setting->zero_word, &accepted)
                                        : JOINED(&accepted));
    buffer_free(&accepted);
}

const char *setting_suggest(const struct setting *setting, const char *typed)
{
    if (!setting->choices || setting->type->secret)
        return NULL;
    const char *found = NULL;
    struct buffer folded = {0};
    fold_value(typed, &folded);
    const char *rest = buffer_text(&folded);
    for (char item[32]; !found && next_list_item(&rest, item, sizeof(item));) {
        struct nearest_name nearest = {.typed = item};
        for (int i = 0; setting->choices[i]; i++)
            if (!message_is_packed(setting->choices[i]))
                nearest_name_offer(&nearest, setting->choices[i]);
        found = nearest.distance > 0 ? nearest.best : NULL;
    }
    buffer_free(&folded);
    return found;
}
