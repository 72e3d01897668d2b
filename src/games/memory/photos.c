#include "games/memory/photos.h"

#include "base/alloc.h"
#include "base/log.h"
#include "content/picture.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_PHOTOS = 24, PHOTO_SIDE = 448, MOST_FILES_TRIED = 200 };

struct photo_job {
    struct job job;
    char *folder;
    struct photos *owner;
    struct image images[MOST_PHOTOS];
    int count;
};

/* Leaves out what Windows and macOS scatter in folders. */
static int is_candidate(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && entry->d_type != DT_DIR &&
           strcasecmp(entry->d_name, "Thumbs.db") != 0 &&
           strcasecmp(entry->d_name, "desktop.ini") != 0;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool same_pixels(const struct image *a, const struct image *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, sizeof(*a->pixels) * (size_t)(a->stride * a->height)) == 0;
}

static void load_one(struct photo_job *job, const char *name)
{
    struct buffer path = {0};
    struct buffer error = {0};
    buffer_printf(&path, "%s/%s", job->folder, name);
    struct image *image = &job->images[job->count];
    bool loaded =
        picture_load(path.data, (struct picture_limits){PHOTO_SIDE, 4.0f / 3}, image, &error);
    /* Two cards that look the same must match. */
    for (int i = 0; loaded && i < job->count; i++)
        if (same_pixels(image, &job->images[i]))
            loaded = refuse(&error, "it is a copy of another picture");
    if (loaded) {
        job->count++;
    } else {
        log_warning("%s: skipped, because %s", path.data, buffer_text(&error));
        image_free(image);
    }
    buffer_free(&error);
    buffer_free(&path);
}

static void load_folder(struct job *base)
{
    struct photo_job *job = (struct photo_job *)base;
    struct dirent **entries;
    int count = scandir(job->folder, &entries, is_candidate, by_name);
    /* The check of the settings has reported a folder that cannot be read. */
    if (count < 0)
        return;
    int tried = 0;
    for (; tried < min_int(count, MOST_FILES_TRIED) && job->count < MOST_PHOTOS && !base->abandoned;
         tried++)
        load_one(job, entries[tried]->d_name);
    if (tried < count && !base->abandoned)
        log_warning("%s: a deck is the first %d pictures by name; %d more files are not used",
                    job->folder, MOST_PHOTOS, count - tried);
    else if (job->count == 0 && !base->abandoned)
        log_warning("%s: no picture could be used; the cards show animals", job->folder);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
}

static void hand_over(struct job *base)
{
    struct photo_job *job = (struct photo_job *)base;
    if (base->abandoned) {
        for (int i = 0; i < job->count; i++)
            image_free(&job->images[i]);
    } else {
        struct photos *photos = job->owner;
        photos_clear(photos);
        memcpy(photos->images, job->images, sizeof(job->images));
        photos->count = job->count;
        photos->on_loaded(photos->context);
    }
    free(job->folder);
    free(job);
}

void photos_load(struct photos *photos, const char *folder, struct job_runner *runner)
{
    job_abandon(&photos->loading);
    struct photo_job *job = NEW(struct photo_job);
    job->job = (struct job){.work = load_folder, .finish = hand_over};
    job->folder = alloc_string(folder);
    job->owner = photos;
    photos->loading = &job->job;
    job_submit(runner, &job->job);
}

void photos_clear(struct photos *photos)
{
    job_abandon(&photos->loading);
    for (int i = 0; i < photos->count; i++)
        image_free(&photos->images[i]);
    photos->count = 0;
}

void photos_move(struct photos *to, struct photos *from)
{
    photos_clear(to);
    memcpy(to->images, from->images, sizeof(to->images));
    to->count = from->count;
    from->count = 0;
}
