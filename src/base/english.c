#include "base/english.h"

#include "base/message.h"

#include <glib.h>

EMBED_FILE(english_table, "config/lang/en.ini");

/* The INI reader has messages of its own, so it cannot read the table for them. A test checks that
 * both read it alike. */
static void *index_strings(void *unused)
{
    (void)unused;
    GHashTable *strings = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *text =
        g_strndup(english_table, embedded_size((struct embedded)EMBEDDED(english_table)));
    const char *section = "";
    for (char *rest = text; rest;) {
        char *line = strsep(&rest, "\n");
        const char *equals = strstr(line, " = ");
        if (*line == '[')
            section = g_strdelimit(line + 1, "]", '.');
        else if (equals && *line != ';')
            g_hash_table_insert(strings,
                                g_strdup_printf("%s%.*s", section, (int)(equals - line), line),
                                g_strdup(equals + strlen(" = ")));
    }
    return strings;
}

const char *find_english(const void *unused, const char *key, const char *first)
{
    (void)unused, (void)first;
    static GOnce once = G_ONCE_INIT;
    const char *text = g_hash_table_lookup(g_once(&once, index_strings, NULL), key);
    return text ? text : key;
}

char *message_in_english(const char *packed)
{
    return message_unpack(packed, find_english, NULL, false);
}
