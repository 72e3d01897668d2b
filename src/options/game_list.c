#include "options/game_list.h"

#include "config/spelling.h"
#include "games/registry.h"
#include "text/builtin_strings.h"
#include "text/strings.h"

#include <glib.h>
#include <string.h>

static void add_titles(GHashTable *games, const struct strings *strings, int game)
{
    for (const char *const *key = WORDS("title", "tab"); *key; key++) {
        struct buffer folded = {0};
        fold_name(strings_get(strings, phrase_format("%s.%s", game_names[game], *key).text),
                  &folded);
        if (!g_hash_table_contains(games, folded.data))
            g_hash_table_insert(games, g_strdup(folded.data), g_strdup(game_names[game]));
        buffer_free(&folded);
    }
}

/* From each folded title, in any language, to its game's name. */
static void *index_titles(void *unused)
{
    (void)unused;
    GHashTable *games = g_hash_table_new(g_str_hash, g_str_equal);
    for (int language = 0; builtin_strings_at(language); language++) {
        struct strings strings = {0};
        for (int game = 0; game < game_count; game++) {
            strings_read_builtin_section(&strings, builtin_strings_at(language)->code,
                                         game_names[game]);
            add_titles(games, &strings, game);
        }
        strings_free(&strings);
    }
    return games;
}

const char *game_titled(const char *title)
{
    static GOnce once = G_ONCE_INIT;
    return g_hash_table_lookup(g_once(&once, index_titles, NULL), title);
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
