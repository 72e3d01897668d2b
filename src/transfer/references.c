#include "transfer/references.h"

#include "base/file_name.h"
#include "base/utf8.h"
#include "config/ini.h"
#include "config/spelling.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

struct search {
    reference_visitor *visit;
    void *context;
};

static void try_name(const struct search *search, const char *name, struct place place)
{
    struct buffer path = {0};
    file_name_beside(&path, place.source, name);
    char *real = *name ? realpath(path.data, NULL) : NULL;
    if (real && !g_file_test(real, G_FILE_TEST_IS_DIR))
        search->visit(search->context, real, place);
    free(real);
    buffer_free(&path);
}

/* The item as it stands, and without the quotes that it may have. */
static void try_item(const struct search *search, const char *start, const char *end,
                     struct place place)
{
    g_autofree char *copy = g_strndup(start, (size_t)(end - start));
    char *name = trim_spaces(copy);
    try_name(search, name, place);
    if (g_utf8_strlen(name, -1) > 2 && plain_character(g_utf8_get_char(name)) == '"') {
        *g_utf8_prev_char(name + strlen(name)) = '\0';
        try_name(search, g_utf8_next_char(name), place);
    }
}

/* Whatever its key, any value or item of a list that is a file's name counts. */
static void on_entry(void *context, const struct ini_entry *entry)
{
    if (!entry->key)
        return;
    const char *start = entry->value;
    for (const char *at = start; *at;) {
        const char *end = at;
        if (plain_character(utf8_next(&at)) == ',') {
            try_item(context, start, end, entry->place);
            start = at;
        }
    }
    try_item(context, start, start + strlen(start), entry->place);
    if (start != entry->value)
        try_name(context, entry->value, entry->place);
}

void references_visit(const char *folder, reference_visitor *visit, void *context)
{
    static const char *const names[] = {"theme.ini", "deck.ini"};
    struct faults ignored = {0};
    for (int i = 0; i < COUNT(names); i++) {
        struct buffer path = {0};
        file_name_inside(&path, folder, names[i]);
        ini_read_file(&(struct ini_reader){on_entry, &(struct search){visit, context}, &ignored},
                      path.data);
        buffer_free(&path);
    }
    faults_free(&ignored);
}
