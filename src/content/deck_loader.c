#include "content/deck_loader.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "base/folder.h"
#include "content/builtin_files.h"
#include "content/deck_folder.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SMALLEST_UNPACKED = 160, SMALLEST_SIDE = 256, LARGEST_SIDE = 448 };
enum { MOST_PHOTOS = 24, MOST_FILES_TRIED = 200, MOST_FOLDERS = 50 };

struct loader {
    const struct deck_request *request;
    struct faults *faults;
    struct deck *deck;
    struct deck_folder *list;
    int side;        /* of the box that pictures are scaled into */
    int packed_size; /* as in struct picture_request */
    struct likeness likenesses[MOST_PAIRS][2];

    struct buffer back_path;
    char *folders[MOST_FOLDERS]; /* in order of depth, then of name */
    int folder_count;
    int tried, unused;
};

static const struct embedded *builtin_ini(const char *name)
{
    return strchr(name, '/') ? NULL
                             : builtin_file_find("decks", phrase_format("%s/deck.ini", name).text);
}

bool deck_is_builtin(const char *name)
{
    return builtin_ini(name) != NULL;
}

static struct picture *builtin_picture(const char *folder, const char *name)
{
    const struct embedded *file = name ? builtin_file_find(folder, name) : NULL;
    return file ? picture_create_builtin(*file, name) : NULL;
}

/* Takes over the pictures, and the captions of `listed`. */
static void add_listed(struct deck *deck, struct listed_pair *listed, struct picture *first,
                       struct picture *second)
{
    deck_add(deck, (struct deck_pair){{first, second},
                                      listed->captions,
                                      listed->pictures_line,
                                      .columns = {listed->columns[0], listed->columns[1]}});
    deck->own_count = deck->count;
    listed->captions = (struct captions){0};
}

static struct deck *read_builtin(const char *name)
{
    const struct embedded *ini = builtin_ini(name);
    struct phrase folder = phrase_format("decks/%s", name);
    struct deck *deck = deck_create();
    struct deck_file file = {0};
    struct faults faults = {0};
    deck->file = alloc_string(phrase_format("%s/deck.ini", folder.text).text);
    deck_file_read_text(&file, deck->file, ini->bytes, embedded_size(*ini), &faults);
    deck->is_builtin = true;
    deck->colour = file.colour;
    deck->back = builtin_picture(folder.text, file.back);
    for (struct listed_pair *listed = file.pairs; listed < file.pairs + file.count; listed++) {
        struct picture *first = builtin_picture(folder.text, listed->pictures[0]);
        if (first)
            add_listed(deck, listed, first, builtin_picture(folder.text, listed->pictures[1]));
    }
    faults_free(&faults);
    deck_file_free(&file);
    return deck;
}

/* Each is read once and kept, because deals and icons ask for them in the middle of a frame. */
struct deck *deck_load_builtin(const char *name)
{
    static GHashTable *decks;
    if (!decks)
        decks = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    if (!g_hash_table_contains(decks, name) && deck_is_builtin(name))
        g_hash_table_insert(decks, alloc_string(name), read_builtin(name));
    return deck_hold(g_hash_table_lookup(decks, name));
}

/* The cache's own picture, or NULL with the cause in `error`. */
static struct picture *decode(struct loader *loader, const char *path, struct buffer *error)
{
    return picture_cache_get(loader->request->cache,
                             (struct picture_request){path,
                                                      .box = {loader->side, loader->side, false},
                                                      .is_card = true, loader->packed_size},
                             loader->request->abandoned, error);
}

/* Two cards that look the same must match. Returns the pair that has such a picture, or -1. */
static int find_lookalike(const struct loader *loader, const struct likeness *likeness)
{
    for (int pair = 0; pair < loader->deck->count; pair++)
        for (int i = 0; i < 2 && loader->deck->pairs[pair].pictures[i]; i++)
            if (!loader->deck->pairs[pair].pictures[i]->words &&
                likeness_matches(&loader->likenesses[pair][i], likeness))
                return pair;
    return -1;
}

static struct place settings_file(const struct loader *loader)
{
    return (struct place){loader->request->settings_path, 0};
}

static void load_file(struct loader *loader, const char *path)
{
    struct deck *deck = loader->deck;
    struct buffer error = {0};
    struct picture *picture = decode(loader, path, &error);
    struct likeness *likeness = &loader->likenesses[deck->count][0];
    if (picture)
        *likeness = picture_cache_likeness(loader->request->cache, picture);
    int original = picture ? find_lookalike(loader, likeness) : -1;
    if (original >= 0)
        picture_cache_refuse_copy(loader->request->cache, picture,
                                  deck->pairs[original].pictures[0], &error);
    if (picture && original < 0)
        deck_add(deck, (struct deck_pair){.pictures = {picture_hold(picture)}});
    else if (!picture && file_is_sheet(path))
        warning_at(loader->faults, (struct place){path, 0}, MESSAGE("fault.stray_sheet"));
    else
        warning_at(loader->faults, settings_file(loader),
                   MESSAGE("fault.skipped_photo", path, &error));
    buffer_free(&error);
}

static bool wants_more(const struct loader *loader)
{
    return loader->deck->count < MOST_PHOTOS && loader->tried < MOST_FILES_TRIED &&
           !*loader->request->abandoned;
}

static void load_entry(struct loader *loader, const char *folder, const struct dirent *entry)
{
    g_autofree char *path = g_build_filename(folder, entry->d_name, NULL);
    if (deck_folder_is_list(loader->list, path) || file_name_is_same(path, loader->back_path.data))
        return;
    /* A link to a folder is not followed, since it may lead back here. */
    bool is_folder = entry->d_type == DT_DIR ||
                     (entry->d_type == DT_UNKNOWN && g_file_test(path, G_FILE_TEST_IS_DIR));
    if (is_folder && loader->folder_count < MOST_FOLDERS) {
        loader->folders[loader->folder_count++] = alloc_string(path);
    } else if (!is_folder && wants_more(loader)) {
        loader->tried++;
        load_file(loader, path);
    } else {
        loader->unused += !is_folder;
    }
}

static void load_folder(struct loader *loader, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, folder_entry_is_wanted, alphasort);
    for (int i = 0; i < count; i++) {
        load_entry(loader, folder, entries[i]);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

static void search_folders(struct loader *loader)
{
    load_folder(loader, loader->request->folder);
    loader->deck->own_count = loader->deck->count;
    for (int i = 0; i < loader->folder_count; i++) {
        if (wants_more(loader))
            load_folder(loader, loader->folders[i]);
        free(loader->folders[i]);
    }
    if (loader->unused > 0)
        warning_at(loader->faults, settings_file(loader),
                   MESSAGE("fault.many_photos", loader->request->folder, MOST_PHOTOS,
                           MOST_FILES_TRIED, loader->unused));
}

/* As decode, for a name in the deck's file. It appends the file's path to `path`. */
static struct picture *decode_named(struct loader *loader, const char *name,
                                    struct cell_place place, struct buffer *path)
{
    struct buffer error = {0};
    file_name_beside(path, place.source, name);
    struct picture *picture = decode(loader, path->data, &error);
    if (!picture)
        fault_in_cell(loader->faults, place, MESSAGE("fault.unusable", name, &error));
    buffer_free(&error);
    return picture;
}

/* For the caller to release. NULL after a fault. */
static struct picture *load_card(struct loader *loader, const struct listed_pair *listed, int side)
{
    const struct deck *deck = loader->deck;
    const char *name = listed->pictures[side];
    if (listed->is_text[side])
        return picture_create_words(name);
    struct cell_place place = {deck->file, listed->pictures_line, listed->columns[side]};
    struct buffer path = {0};
    struct picture *picture = decode_named(loader, name, place, &path);
    buffer_free(&path);
    if (!picture)
        return NULL;
    struct likeness *likeness = &loader->likenesses[deck->count][side];
    *likeness = picture_cache_likeness(loader->request->cache, picture);
    int other = find_lookalike(loader, likeness);
    if (other < 0)
        return picture_hold(picture);
    fault_in_cell(loader->faults, place,
                  MESSAGE("fault.same_picture", name, deck->pairs[other].line));
    return NULL;
}

static void load_pair(struct loader *loader, struct listed_pair *listed)
{
    struct picture *first = listed->pictures[0] ? load_card(loader, listed, 0) : NULL;
    struct picture *second = listed->pictures[1] ? load_card(loader, listed, 1) : NULL;
    bool is_usable = first && (second || !listed->pictures[1]);
    if (!is_usable || (second && second->identity == first->identity))
        g_clear_pointer(&second, picture_release);
    if (is_usable)
        add_listed(loader->deck, listed, first, second);
    else
        picture_release(first);
}

/* Pictures are packed if they have more pixels than MOST_PHOTOS of the smallest side. Where nothing
 * can pack them, many are smaller instead. */
static void choose_size(struct loader *loader)
{
    const struct deck_file *file = &loader->list->file;
    struct rect screen = loader->request->screen;
    int count = 0;
    for (int i = 0; i < 2 * file->count; i++)
        count += file->pairs[i / 2].pictures[i % 2] && !file->pairs[i / 2].is_text[i % 2];
    float side = clamp_float(min_float(screen.w, screen.h) * 0.31f, SMALLEST_SIDE, LARGEST_SIDE);
    const float most_pixels = MOST_PHOTOS * SMALLEST_SIDE * SMALLEST_SIDE;
    count = file->count > 0 ? count : MOST_PHOTOS;
    float share = (float)MOST_PHOTOS / (float)max_int(count, MOST_PHOTOS);
    bool packs = (float)count * side * side > most_pixels && loader->request->cache->decoder->pack;
    loader->side =
        packs ? round_int(side) : max_int(round_int(side * sqrtf(share)), SMALLEST_UNPACKED);
    float bytes = 4 * max_float(most_pixels, side * side * MOST_PHOTOS / 2);
    loader->packed_size = packs ? round_int(bytes / (float)count) : 0;
}

struct deck *deck_load(const struct deck_request *request, struct faults *faults)
{
    struct deck *deck = deck_create();
    struct deck_folder *list = deck_folder_read(request->folder, faults);
    struct deck_file *file = &list->file;
    struct loader *loader = NEW(struct loader);
    loader->request = request;
    loader->faults = faults;
    loader->deck = deck;
    loader->list = list;
    choose_size(loader);
    deck->file = list->source ? alloc_string(list->source) : NULL;
    deck->heading_row = file->heading_row;
    deck->colour = file->colour;
    if (file->back)
        deck->back = picture_hold(decode_named(loader, file->back,
                                               (struct cell_place){list->ini, file->back_line, 0},
                                               &loader->back_path));
    for (int i = 0; i < file->count && !*request->abandoned; i++)
        load_pair(loader, &file->pairs[i]);
    if (file->count == 0)
        search_folders(loader);
    if (deck->count == 0)
        warning_at(faults, settings_file(loader), MESSAGE("fault.no_photos", request->folder));
    buffer_free(&loader->back_path);
    free(loader);
    deck_folder_destroy(list);
    return deck;
}
