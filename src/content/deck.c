#include "content/deck.h"

#include "base/alloc.h"
#include "content/likeness.h"

#include <dirent.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { PHOTO_SIDE = 448, MOST_FILES_TRIED = 200, MOST_FOLDERS = 50 };

struct search {
    struct picture_cache *cache;
    const atomic_bool *abandoned;
    struct buffer *warnings;
    struct deck *photos;
    struct likeness likenesses[MOST_PHOTOS];
    char *folders[MOST_FOLDERS]; /* in order of depth, then of name */
    int folder_count;
    int tried, unused;
};

PRINTF_LIKE(2, 3) static void warn(struct search *search, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(search->warnings, format, arguments);
    va_end(arguments);
    buffer_append(search->warnings, "", 1);
}

/* Leaves out what Windows and macOS scatter in folders. */
static int is_candidate(const struct dirent *entry)
{
    static const char *const strays[] = {"Thumbs.db", "desktop.ini", "__MACOSX", "$RECYCLE.BIN",
                                         "System Volume Information"};
    for (int i = 0; i < COUNT(strays); i++)
        if (strcasecmp(entry->d_name, strays[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void load_file(struct search *search, const char *path)
{
    struct deck *photos = search->photos;
    struct buffer error = {0};
    struct picture *picture = picture_cache_get(
        search->cache, (struct picture_request){path, .box = {PHOTO_SIDE, PHOTO_SIDE, false}},
        search->abandoned, &error);
    if (picture)
        search->likenesses[photos->count] = likeness_of(picture);
    /* Two cards that look the same must match. */
    for (int i = 0; picture && i < photos->count; i++) {
        if (likeness_matches(&search->likenesses[i], &search->likenesses[photos->count])) {
            picture_cache_refuse_copy(search->cache, picture, photos->pictures[i], &error);
            picture = NULL;
        }
    }
    if (picture)
        photos->pictures[photos->count++] = picture_hold(picture);
    else
        warn(search, "%s: skipped, because %s", path, buffer_text(&error));
    buffer_free(&error);
}

static bool wants_more(const struct search *search)
{
    return search->photos->count < MOST_PHOTOS && search->tried < MOST_FILES_TRIED &&
           !*search->abandoned;
}

static void load_folder(struct search *search, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_candidate, by_name);
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_build_filename(folder, entries[i]->d_name, NULL);
        /* A link to a folder is not followed, since it may lead back here. */
        bool is_folder = entries[i]->d_type == DT_DIR || (entries[i]->d_type == DT_UNKNOWN &&
                                                          g_file_test(path, G_FILE_TEST_IS_DIR));
        if (is_folder && search->folder_count < MOST_FOLDERS) {
            search->folders[search->folder_count++] = alloc_string(path);
        } else if (!is_folder && wants_more(search)) {
            search->tried++;
            load_file(search, path);
        } else {
            search->unused += !is_folder;
        }
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

static enum photo_shape shape_of(const struct deck *photos)
{
    int upright = 0;
    int lying = 0;
    for (int i = 0; i < photos->count; i++) {
        const struct image *image = &photos->pictures[i]->image;
        upright += image->height * 10 > image->width * 11;
        lying += image->width * 10 > image->height * 11;
    }
    /* Two in three decide. */
    return upright * 3 > photos->count * 2 ? SHAPES_UPRIGHT
           : lying * 3 > photos->count * 2 ? SHAPES_LYING
                                           : SHAPES_MIXED;
}

struct deck *deck_load(struct picture_cache *cache, const char *folder,
                       const atomic_bool *abandoned, struct buffer *warnings)
{
    struct deck *photos = g_atomic_rc_box_new0(struct deck);
    struct search search = {cache, abandoned, warnings, photos, .folder_count = 0};
    load_folder(&search, folder);
    photos->own_count = photos->count;
    for (int i = 0; i < search.folder_count; i++) {
        if (wants_more(&search))
            load_folder(&search, search.folders[i]);
        free(search.folders[i]);
    }
    photos->shape = shape_of(photos);
    if (search.unused > 0)
        warn(&search,
             "%s: a deck is the first %d pictures among %d files, by name; %d more files are not "
             "used",
             folder, MOST_PHOTOS, MOST_FILES_TRIED, search.unused);
    if (photos->count == 0)
        warn(&search, "%s: no picture could be used; the cards show animals", folder);
    return photos;
}

struct deck *deck_hold(struct deck *photos)
{
    return photos ? g_atomic_rc_box_acquire(photos) : NULL;
}

static void clear(void *box)
{
    struct deck *photos = box;
    for (int i = 0; i < photos->count; i++)
        picture_release(photos->pictures[i]);
}

void deck_release(struct deck *photos)
{
    if (photos)
        g_atomic_rc_box_release_full(photos, clear);
}
