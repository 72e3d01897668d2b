#include "transfer/contents.h"

#include "base/file_name.h"
#include "base/folder.h"
#include "base/utf8.h"
#include "config/spelling.h"
#include "content/deck_folder.h"
#include "content/decoder_protocol.h"
#include "content/file_formats.h"
#include "options/brand_settings.h"
#include "options/slide_settings.h"
#include "transfer/copy.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void try_name(const struct content_search *search, const char *name, struct place place)
{
    struct buffer path = {0};
    if (name && *name)
        file_name_beside(&path, place.source, name);
    if (access(buffer_text(&path), F_OK) == 0 && !g_file_test(path.data, G_FILE_TEST_IS_DIR))
        search->visit(search->context, path.data, place);
    buffer_free(&path);
}

/* The item as it stands, and without the quotes that it may have. */
static void try_item(const struct content_search *search, const char *start, const char *end,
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
static void on_theme_entry(void *context, const struct ini_entry *entry)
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

static void visit_theme(const char *folder, struct content_search search)
{
    struct buffer path = {0};
    struct faults ignored = {0};
    if (file_name_inside(&path, folder, "theme.ini")) {
        search.visit(search.context, path.data, (struct place){0});
        ini_read_file(&(struct ini_reader){on_theme_entry, &search, .faults = &ignored}, path.data);
    }
    faults_free(&ignored);
    buffer_free(&path);
}

static void visit_deck_lists(const struct deck_folder *deck, const struct content_search *search)
{
    const struct deck_file *file = &deck->file;
    if (deck->ini)
        search->visit(search->context, deck->ini, (struct place){0});
    if (deck->sheet)
        search->visit(search->context, deck->sheet, (struct place){0});
    try_name(search, file->back, (struct place){deck->ini, file->back_line});
    for (const struct listed_pair *pair = file->pairs; pair < file->pairs + file->count; pair++)
        for (int i = 0; i < COUNT(pair->pictures); i++)
            if (!pair->is_text[i])
                try_name(search, pair->pictures[i],
                         (struct place){deck->source, pair->pictures_line});
}

struct picture_search {
    const struct content_search *search;
    const struct deck_folder *deck; /* NULL for slides */
    int count, strays;
};

static enum walk_step visit_picture(void *context, const struct folder_item *item)
{
    struct picture_search *pictures = context;
    const struct content_search *search = pictures->search;
    if (++pictures->count > MOST_COPIED_FILES)
        return WALK_STOP;
    if (S_ISDIR(item->status.st_mode) ||
        (pictures->deck && deck_folder_is_list(pictures->deck, item->path)))
        return WALK_ON;
    int kinds = pictures->deck ? FILE_PICTURE : FILE_SLIDE;
    enum file_kind kind = file_kind_of(item->path, kinds);
    /* It could not play, and would make the whole folder too large. */
    bool is_huge = kind == FILE_FILM && item->status.st_size > (off_t)LARGEST_FILM_MEGABYTES << 20;
    if (kind && !is_huge)
        search->visit(search->context, item->path, (struct place){0});
    else if (pictures->strays++ < MOST_STRAYS_NAMED)
        warning_at(search->passed_over, (struct place){item->path, 0},
                   is_huge ? MESSAGE("fault.bad_slide",
                                     MESSAGE("fault.large_file", LARGEST_FILM_MEGABYTES))
                           : MESSAGE(stray_file_key(item->path, kinds)));
    return WALK_ON;
}

int contents_visit(const struct settings *settings, struct setting_id id, const char *folder,
                   const struct content_search *search)
{
    const struct setting_section *section = settings->sections[id.section].section;
    if (section == &brand_section) {
        visit_theme(folder, *search);
        return 0;
    }
    struct faults ignored = {0};
    struct deck_folder *deck =
        section == &slides_section ? NULL : deck_folder_read(folder, &ignored);
    if (deck)
        visit_deck_lists(deck, search);
    int error = deck && deck->file.count > 0
                    ? 0
                    : folder_walk(folder, search->follow_links, visit_picture,
                                  &(struct picture_search){search, .deck = deck});
    if (deck)
        deck_folder_destroy(deck);
    faults_free(&ignored);
    return error == ECANCELED ? E2BIG : error;
}
