#include "content/deck_loader.h"

#include "base/alloc.h"
#include "base/file_name.h"
#include "base/folder.h"
#include "content/builtin_files.h"
#include "content/deck_file.h"
#include "content/likeness.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SMALLEST_SIDE = 256, LARGEST_SIDE = 448 };
enum { MOST_PHOTOS = 24, MOST_FILES_TRIED = 200, MOST_FOLDERS = 50 };

struct loader {
    const struct deck_request *request;
    struct faults *faults;
    struct deck *deck;
    int side; /* of the box that pictures are scaled into */
    struct likeness likenesses[MOST_PAIRS][2];
    int lines[MOST_PAIRS]; /* where the deck.ini names each pair's pictures */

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
    return file ? picture_create_builtin(*file) : NULL;
}

/* Takes over the pictures, and the captions of `listed`. */
static void add_listed(struct deck *deck, struct listed_pair *listed, struct picture *first,
                       struct picture *second)
{
    deck->pairs[deck->count++] = (struct deck_pair){{first, second}, listed->captions};
    deck->own_count = deck->count;
    listed->captions = (struct captions){0};
}

struct deck *deck_load_builtin(const char *name)
{
    const struct embedded *ini = builtin_ini(name);
    if (!ini)
        return NULL;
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

/* The cache's own picture, or NULL with the cause in `error`. */
static struct picture *decode(struct loader *loader, const char *path, struct buffer *error)
{
    return picture_cache_get(
        loader->request->cache,
        (struct picture_request){path, .box = {loader->side, loader->side, false}},
        loader->request->abandoned, error);
}

/* Two cards that look the same must match. Returns the pair that has such a picture, or -1. */
static int find_lookalike(const struct loader *loader, const struct likeness *likeness)
{
    for (int pair = 0; pair < loader->deck->count; pair++)
        for (int i = 0; i < 2 && loader->deck->pairs[pair].pictures[i]; i++)
            if (likeness_matches(&loader->likenesses[pair][i], likeness))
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
        *likeness = likeness_of(picture);
    int original = picture ? find_lookalike(loader, likeness) : -1;
    if (original >= 0)
        picture_cache_refuse_copy(loader->request->cache, picture,
                                  deck->pairs[original].pictures[0], &error);
    if (picture && original < 0)
        deck->pairs[deck->count++].pictures[0] = picture_hold(picture);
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

static bool is_same_path(const char *path, const char *other)
{
    g_autofree char *plain = g_canonicalize_filename(path, NULL);
    g_autofree char *other_plain = other ? g_canonicalize_filename(other, NULL) : NULL;
    return g_strcmp0(plain, other_plain) == 0;
}

static void load_entry(struct loader *loader, const char *folder, const struct dirent *entry)
{
    g_autofree char *path = g_build_filename(folder, entry->d_name, NULL);
    if (is_same_path(path, loader->deck->file) || is_same_path(path, loader->back_path.data))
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

/* As decode, for a name on a line of the deck.ini. It appends the file's path to `path`. */
static struct picture *decode_named(struct loader *loader, const char *name, int line,
                                    struct buffer *path)
{
    struct buffer error = {0};
    file_name_beside(path, loader->deck->file, name);
    struct picture *picture = decode(loader, path->data, &error);
    if (!picture)
        fault_at(loader->faults, (struct place){loader->deck->file, line},
                 MESSAGE("fault.unusable", name, &error));
    buffer_free(&error);
    return picture;
}

static void load_pair(struct loader *loader, struct listed_pair *listed)
{
    struct deck *deck = loader->deck;
    struct likeness *likenesses = loader->likenesses[deck->count];
    struct picture *pictures[2] = {0};
    bool is_usable = listed->pictures[0] != NULL;
    for (int i = 0; i < 2 && listed->pictures[i]; i++) {
        struct buffer path = {0};
        pictures[i] = decode_named(loader, listed->pictures[i], listed->pictures_line, &path);
        buffer_free(&path);
        if (pictures[i])
            likenesses[i] = likeness_of(pictures[i]);
        int other = pictures[i] ? find_lookalike(loader, &likenesses[i]) : -1;
        if (other >= 0)
            fault_at(loader->faults, (struct place){deck->file, listed->pictures_line},
                     MESSAGE("fault.same_picture", listed->pictures[i], loader->lines[other]));
        is_usable = is_usable && pictures[i] && other < 0;
    }
    loader->lines[deck->count] = listed->pictures_line;
    if (is_usable)
        add_listed(deck, listed, picture_hold(pictures[0]),
                   pictures[1] == pictures[0] ? NULL : picture_hold(pictures[1]));
}

/* More pictures are smaller, so that they take no more memory than MOST_PHOTOS do. */
static int side_for(const struct deck_file *file, struct rect screen)
{
    int count = 0;
    for (int i = 0; i < file->count; i++)
        count += 1 + (file->pairs[i].pictures[1] != NULL);
    float side = clamp_float(min_float(screen.w, screen.h) * 0.31f, SMALLEST_SIDE, LARGEST_SIDE);
    return round_int(side * sqrtf((float)MOST_PHOTOS / (float)max_int(count, MOST_PHOTOS)));
}

bool deck_find_file(const char *folder, struct buffer *path)
{
    return file_name_inside(path, folder, "deck.ini");
}

struct deck *deck_load(const struct deck_request *request, struct faults *faults)
{
    struct deck *deck = deck_create();
    struct deck_file file = {0};
    struct buffer path = {0};
    if (deck_find_file(request->folder, &path)) {
        deck->file = alloc_string(path.data);
        deck_file_read(&file, deck->file, faults);
    }
    struct loader loader = {request, faults, deck, .side = side_for(&file, request->screen)};
    deck->colour = file.colour;
    if (file.back)
        deck->back =
            picture_hold(decode_named(&loader, file.back, file.back_line, &loader.back_path));
    for (int i = 0; i < file.count && !*request->abandoned; i++)
        load_pair(&loader, &file.pairs[i]);
    if (file.count == 0)
        search_folders(&loader);
    if (deck->count == 0)
        warning_at(faults, settings_file(&loader), MESSAGE("fault.no_photos", request->folder));
    buffer_free(&loader.back_path);
    buffer_free(&path);
    deck_file_free(&file);
    return deck;
}
