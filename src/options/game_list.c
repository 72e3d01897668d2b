#include "options/game_list.h"

#include "config/spelling.h"
#include "games/registry.h"
#include "text/builtin_strings.h"
#include "text/strings.h"

#include <string.h>

static bool is_called(const struct strings *strings, const char *key, const char *title)
{
    struct buffer folded = {0};
    fold_name(strings_get(strings, key), &folded);
    bool same = strcmp(buffer_text(&folded), title) == 0;
    buffer_free(&folded);
    return same;
}

const char *game_titled(const char *title)
{
    const char *found = NULL;
    for (int language = 0; builtin_strings_at(language) && !found; language++) {
        struct strings strings = {0};
        strings_read_builtin(&strings, builtin_strings_at(language)->code);
        for (int i = 0; i < game_count; i++)
            if (is_called(&strings, phrase_format("%s.title", game_names[i]).text, title) ||
                is_called(&strings, phrase_format("%s.tab", game_names[i]).text, title))
                found = game_names[i];
        strings_free(&strings);
    }
    return found;
}

static bool parse_games(const struct setting *setting, const char *text, void *value)
{
    if (choice_list_setting.parse(setting, text, value))
        return true;
    /* A title may have spaces, so only commas divide these. */
    struct buffer names = {0};
    for (int i = 0; *text && i <= MOST_GAMES; i++) {
        int length = (int)strcspn(text, ",;");
        struct phrase item = phrase_format("%.*s", length, text);
        struct buffer title = {0};
        fold_name(item.text, &title);
        const char *name = game_titled(buffer_text(&title));
        buffer_printf(&names, "%s,", name ? name : item.text);
        buffer_free(&title);
        text += length + (text[length] != '\0');
    }
    bool parsed = !*text && choice_list_setting.parse(setting, buffer_text(&names), value);
    buffer_free(&names);
    return parsed;
}

const struct setting_type game_list_setting = {parse_games, print_choice_list, describe_choice_list,
                                               .size = sizeof(struct choice_list)};
