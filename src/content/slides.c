#include "content/slides.h"

#include "base/alloc.h"
#include "base/folder.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Steps past something like 2027-02-01. Returns 0 if there is none, and -1 if it is no real day. */
static int read_date(const char **text)
{
    long parts[3];
    const char *next = *text;
    for (int i = 0; i < 3; i++) {
        size_t digits = strspn(next, "0123456789");
        if ((i == 0 ? digits != 4 : digits < 1 || digits > 2) || (i < 2 && next[digits] != '-'))
            return 0;
        parts[i] = strtol(next, NULL, 10);
        next += digits + (i < 2);
    }
    *text = next;
    return g_date_valid_dmy((GDateDay)parts[2], (GDateMonth)parts[1], (GDateYear)parts[0])
               ? (int)(parts[0] * 10000 + parts[1] * 100 + parts[2])
               : -1;
}

bool slide_dates_parse(const char *name, struct slide_dates *dates, struct buffer *error)
{
    *dates = (struct slide_dates){0};
    int first = read_date(&name);
    name += strspn(name, "_ -~");
    int last = read_date(&name);
    /* Cameras put one date in a name, and mean nothing by it. */
    if (first == 0 || last == 0)
        return true;
    if (first < 0 || last < 0)
        return refuse(error, "its %s date is not in the calendar", first < 0 ? "first" : "last");
    if (last < first)
        return refuse(error, "its last date comes before its first");
    *dates = (struct slide_dates){first, last};
    return true;
}

/* As Windows lists them: without regard to case, and 9 before 10. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    g_autofree char *first = g_ascii_strdown((*a)->d_name, -1);
    g_autofree char *second = g_ascii_strdown((*b)->d_name, -1);
    int order = strverscmp(first, second);
    return order ? order : strcmp((*a)->d_name, (*b)->d_name);
}

static void add_slide(struct slides *slides, const char *folder, const char *name,
                      struct faults *faults)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    struct buffer error = {0};
    struct slide slide = {0};
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return;
    if (slide_dates_parse(name, &slide.dates, &error)) {
        slide.path = alloc_string(path);
        slide.name = slide.path + strlen(path) - strlen(name);
        slides->items[slides->count++] = slide;
    } else {
        fault_at(faults, (struct place){path, 0},
                 "%s; accepted: a name that starts like 2027-02-01_2027-02-14", error.data);
    }
    buffer_free(&error);
}

struct slides slides_list(const char *folder, struct faults *faults)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, folder_entry_is_wanted, by_name);
    if (count < 0)
        return (struct slides){0};
    struct slides slides = {
        .items = alloc_array((size_t)min_int(count, MOST_SLIDES) + 1, sizeof(struct slide))};
    for (int i = 0; i < count; i++) {
        if (i < MOST_SLIDES)
            add_slide(&slides, folder, entries[i]->d_name, faults);
        free(entries[i]);
    }
    free(entries);
    if (count > MOST_SLIDES)
        warning_at(faults, (struct place){folder, 0},
                   "only the first %d of its %d files are slides", MOST_SLIDES, count);
    else if (slides.count == 0)
        warning_at(faults, (struct place){folder, 0}, "there is no slide in it");
    return slides;
}

void slides_free(struct slides *slides)
{
    for (int i = 0; i < slides->count; i++)
        free(slides->items[i].path);
    free(slides->items);
    picture_release(slides->picture);
    *slides = (struct slides){0};
}

int slides_next(const struct slides *slides, int previous, int today)
{
    for (int step = 1; step <= slides->count; step++) {
        const struct slide *slide = &slides->items[(previous + step) % slides->count];
        bool in_date =
            slide->dates.last == 0 || (today >= slide->dates.first && today <= slide->dates.last);
        if (in_date && !(slide->has_failed && slide->failed_on == today))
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
