#include "content/name_order.h"

#include "base/buffer.h"
#include "base/folder.h"
#include "config/spelling.h"

#include <stdlib.h>
#include <string.h>

struct entry {
    char *name;
    struct buffer key; /* compares as the name should, byte by byte */
};

static void add_letter(struct buffer *key, gunichar letter)
{
    enum { FIRST_KATAKANA = 0x30a1, LAST_KATAKANA = 0x30f6, FIRST_HIRAGANA = 0x3041 };
    static const char *const alike[][2] = {{"ß", "ss"}, {"æ", "ae"}, {"œ", "oe"}, {"ø", "o"},
                                           {"ґ", "г"},  {"є", "е"},  {"і", "и"}};
    char bytes[8] = "";
    if (letter >= FIRST_KATAKANA && letter <= LAST_KATAKANA)
        letter -= FIRST_KATAKANA - FIRST_HIRAGANA;
    g_unichar_to_utf8(letter, bytes);
    const char *text = bytes;
    for (int i = 0; i < COUNT(alike); i++)
        text = strcmp(bytes, alike[i][0]) == 0 ? alike[i][1] : text;
    /* Marks come first, then numbers, then letters. */
    buffer_printf(key, "%s%s", g_unichar_isalpha(letter) || g_unichar_ismark(letter) ? "" : "\1",
                  text);
}

static struct buffer key_of(const char *name)
{
    struct buffer folded = {0};
    struct buffer key = {0};
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    /* Without its ending, "menu.png" comes before "menu 2.png". */
    *(strrchr(composed, '.') ? strrchr(composed, '.') : strchr(composed, '\0')) = '\0';
    fold_letters(composed, &folded, NULL);
    for (const char *at = buffer_text(&folded); *at;) {
        int digits = (int)strspn(at, "0123456789");
        int zeros = (int)strspn(at, "0");
        if (digits > 0)
            buffer_printf(&key, "\2%03d%.*s", digits - zeros, digits - zeros, at + zeros);
        else
            add_letter(&key, g_utf8_get_char(at));
        at = digits > 0 ? at + digits : g_utf8_next_char(at);
    }
    buffer_free(&folded);
    return key;
}

static int compare(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;
    int order = strcmp(buffer_text(&a->key), buffer_text(&b->key));
    return order ? order : strcmp(a->name, b->name);
}

GPtrArray *names_in_folder(const char *folder)
{
    struct dirent **found = NULL;
    int count = max_int(scandir(folder, &found, folder_entry_is_wanted, NULL), 0);
    g_autofree struct entry *entries = g_new(struct entry, (size_t)count + 1);
    for (int i = 0; i < count; i++) {
        entries[i] = (struct entry){g_strdup(found[i]->d_name), key_of(found[i]->d_name)};
        free(found[i]);
    }
    free(found);
    qsort(entries, (size_t)count, sizeof(*entries), compare);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(names, entries[i].name);
        buffer_free(&entries[i].key);
    }
    return names;
}
