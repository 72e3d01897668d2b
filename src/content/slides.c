#include "content/slides.h"

#include "base/alloc.h"
#include "content/file_formats.h"
#include "content/name_order.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILES_SEEN = 10 * MOST_SLIDES };

struct lister {
    struct slides slides;
    struct faults *faults;
    int capacity;
    int seen, strays, left_out;
};

/* A name with mistaken dates is a fault. */
static bool read_dates(struct lister *lister, const char *path, const char *name,
                       struct slide_dates *dates)
{
    struct buffer error = {0};
    bool is_good = slide_dates_parse(name, dates, &error);
    if (!is_good)
        fault_at(lister->faults, (struct place){path, 0},
                 MESSAGE("fault.accepting", &error, MESSAGE("fault.slide_name")));
    const char *doubt = is_good && !dates->last ? slide_dates_doubt(name) : NULL;
    if (doubt)
        warning_at(lister->faults, (struct place){path, 0},
                   MESSAGE("fault.accepting", MESSAGE("fault.shows_always", PACKED(doubt)),
                           MESSAGE("fault.slide_name")));
    buffer_free(&error);
    return is_good;
}

static void add_file(struct lister *lister, const char *path, const char *name, struct slide slide)
{
    struct slides *slides = &lister->slides;
    if (!file_kind_of(path, FILE_SLIDE)) {
        if (lister->strays++ < MOST_STRAYS_NAMED)
            warning_at(lister->faults, (struct place){path, 0},
                       MESSAGE(stray_file_key(path, FILE_SLIDE)));
    } else if (slides->count == MOST_SLIDES) {
        lister->left_out++;
    } else if (read_dates(lister, path, name, &slide.dates[slide.depth])) {
        slide.path = alloc_string(path);
        slide.name = slide.path + strlen(path) - strlen(name);
        slides->items =
            alloc_grow(slides->items, &lister->capacity, slides->count + 1, sizeof(slide));
        slides->items[slides->count++] = slide;
    }
}

/* `inside` has the dates of the folders on the way. */
static void add_folder(struct lister *lister, const char *folder, struct slide inside)
{
    g_autoptr(GPtrArray) names = names_in_folder(folder);
    for (guint i = 0; i < names->len && lister->seen++ < MOST_FILES_SEEN; i++) {
        const char *name = names->pdata[i];
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct slide deeper = inside;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            add_file(lister, path, name, inside);
        else if (inside.depth + 1 == DEEPEST_FOLDER)
            warning_at(lister->faults, (struct place){path, 0},
                       MESSAGE("fault.deep_folder", DEEPEST_FOLDER));
        else if (read_dates(lister, path, name, &deeper.dates[deeper.depth++]))
            add_folder(lister, path, deeper);
    }
}

struct slides slides_list(const char *folder, struct faults *faults)
{
    struct lister lister = {.faults = faults};
    struct place place = {folder, 0};
    add_folder(&lister, folder, (struct slide){0});
    if (lister.strays > MOST_STRAYS_NAMED)
        warning_at(faults, place, MESSAGE("fault.more_strays", lister.strays - MOST_STRAYS_NAMED));
    if (lister.left_out > 0 || lister.seen > MOST_FILES_SEEN)
        warning_at(faults, place, MESSAGE("fault.many_slides", MOST_SLIDES, MOST_FILES_SEEN));
    else if (lister.slides.count == 0 && g_file_test(folder, G_FILE_TEST_IS_DIR))
        warning_at(faults, place, MESSAGE("fault.no_slides"));
    return lister.slides;
}

bool slides_add_pages(struct slides *slides, int slide, int pages, struct faults *faults)
{
    if (pages <= 1 || slides->items[slide].has_pages_listed)
        return true;
    int added = min_int(min_int(pages, MOST_PAGES) - 1, MOST_SLIDES - slides->count);
    slides->items = alloc_grow(slides->items, &(int){slides->count}, slides->count + added,
                               sizeof(struct slide));
    struct slide *first = &slides->items[slide];
    first->has_pages_listed = true;
    memmove(first + added, first, sizeof(*first) * (size_t)(slides->count - slide));
    slides->count += added;
    for (int page = 1; page <= added; page++) {
        first[page] = *first;
        first[page].page = page;
    }
    if (added + 1 < pages)
        warning_at(faults, (struct place){first->path, 0},
                   MESSAGE("fault.many_pages", added + 1, pages));
    return added + 1 == pages;
}

void slides_free(struct slides *slides)
{
    for (int i = 0; i < slides->count; i++)
        if (slides->items[i].page == 0)
            free(slides->items[i].path);
    free(slides->items);
    picture_release(slides->picture);
    *slides = (struct slides){0};
}

int slides_next(const struct slides *slides, int previous, int today)
{
    for (int step = 1; step <= slides->count; step++) {
        const struct slide *slide = &slides->items[(previous + step) % slides->count];
        bool in_date = true;
        for (int i = 0; i <= slide->depth; i++)
            in_date &= slide_dates_include(slide->dates[i], today);
        if (in_date && !slide->is_foreign && !(slide->has_failed && slide->failed_on == today))
            return (int)(slide - slides->items);
    }
    return NO_SLIDE;
}

const struct picture *slides_picture(const struct slides *slides, int slide)
{
    return slides->loaded == slide ? slides->picture : NULL;
}

struct rect slide_room(const struct ui_scale *scale)
{
    /* Under it goes the bar's place, which has two rows on an upright screen. */
    struct rect room = rect_inset(scale->visible, scale->margin + scale->gap);
    float rows = ui_scale_is_narrow(scale) ? 2 : 1;
    room.h -= (scale->key + 2 * scale->gap) * rows - scale->gap;
    return rect_snapped(rect_at(room.x, room.y, max_float(room.w, 1), max_float(room.h, 1)));
}
