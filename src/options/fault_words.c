/* A line of a list of faults, put for somebody who knows no Linux. */
#include "options/words.h"

#include "config/named_files.h"
#include "options/changes.h"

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

/* For g_free. */
static char *without_folders(const struct wording *wording, const char *line)
{
    GString *plain = g_string_new(line);
    g_autoptr(GPtrArray) homes = settings_list_homes(wording->settings);
    for (guint i = 0; i < homes->len; i++)
        drop_folder_of(homes->pdata[i], plain);
    return g_string_free(plain, false);
}

char *fault_message(const struct wording *wording, const char *message)
{
    g_autofree char *plain = without_folders(wording, message);
    GString *text = g_string_new("");
    /* What is in quotes is the operator's own. */
    bool quoted = false;
    for (const char *at = plain; *at;) {
        const struct string_entry *phrase = !quoted && (at == plain || strchr(" (", at[-1]))
                                                ? find_phrase(at, wording->english)
                                                : NULL;
        quoted ^= !phrase && *at == '"';
        if (phrase)
            g_string_append(text, strings_get(wording->strings, phrase->key));
        else
            g_string_append_c(text, *at);
        at += phrase ? strlen(phrase->text) : 1;
    }
    return g_string_free(text, false);
}

char *fault_text(const struct wording *wording, const char *line)
{
    int length = (int)strcspn(line, ":");
    int digits = line[length] ? (int)strspn(line + length + 1, "0123456789") : 0;
    g_autofree char *path = g_strndup(line, (size_t)length);
    g_autofree char *source = without_folders(wording, path);
    g_autofree char *message =
        fault_message(wording, line + length + (digits > 0 ? digits + 1 : 0));
    struct phrase number =
        strings_fill(wording->strings, "staff.line",
                     phrase_format("%.*s", digits, line + length + (digits > 0)).text);
    return g_strconcat(
        strcmp(path, CHANGES_SOURCE) == 0 ? strings_get(wording->strings, "staff.menu") : source,
        digits > 0 ? ", " : "", digits > 0 ? number.text : "", message, NULL);
}
