/* A line of a list of faults, put for somebody who knows no Linux. */
#include "staff/listing.h"

#include "config/named_files.h"

#include <string.h>

static void drop_folder_of(const char *file, GString *text)
{
    const char *slash = strrchr(file, '/');
    g_autofree char *folder = slash ? g_strndup(file, (size_t)(slash + 1 - file)) : NULL;
    if (slash > file)
        g_string_replace(text, folder, "", 0);
}

/* The longest that `text` starts with and that ends with a word. */
static const struct string_entry *find_phrase(const char *text, const struct strings *english)
{
    const struct string_entry *found = NULL;
    for (int i = 0; i < english->count; i++) {
        const struct string_entry *entry = &english->entries[i];
        if (g_str_has_prefix(entry->key, "fault.") && g_str_has_prefix(text, entry->text) &&
            !g_ascii_isalnum(text[strlen(entry->text)]) &&
            (!found || strlen(entry->text) > strlen(found->text)))
            found = entry;
    }
    return found;
}

char *fault_text(const char *line, const struct context *context, const struct strings *strings)
{
    g_autoptr(GString) plain = g_string_new(line);
    g_autoptr(GPtrArray) homes = settings_list_homes(context->settings);
    for (guint i = 0; i < homes->len; i++)
        drop_folder_of(homes->pdata[i], plain);
    const char *at = plain->str;
    size_t source = strcspn(at, ":");
    size_t digits = at[source] ? strspn(at + source + 1, "0123456789") : 0;
    GString *text = g_string_new("");
    if (g_str_has_prefix(at, CHANGES_SOURCE ":"))
        g_string_append(text, strings_get(strings, "staff.menu"));
    else
        g_string_append_len(text, at, (gssize)source);
    if (digits > 0)
        g_string_append_printf(
            text, ", %s",
            strings_fill(strings, "staff.line",
                         phrase_format("%.*s", (int)digits, at + source + 1).text)
                .text);
    at += source + (digits > 0 ? digits + 1 : 0);

    /* What is in quotes is the operator's own. */
    for (bool quoted = false; *at;) {
        const struct string_entry *phrase = !quoted && at > plain->str && strchr(" (", at[-1])
                                                ? find_phrase(at, &context->languages->english)
                                                : NULL;
        quoted ^= !phrase && *at == '"';
        if (phrase)
            g_string_append(text, strings_get(strings, phrase->key));
        else
            g_string_append_c(text, *at);
        at += phrase ? strlen(phrase->text) : 1;
    }
    return g_string_free(text, false);
}
