/* The operator's slides: which there are, on which days, and the picture of one of them. */
#pragma once

#include "base/folder.h"
#include "config/faults.h"
#include "content/slide_dates.h"
#include "gfx/picture.h"
#include "ui/ui_scale.h"

enum { MOST_SLIDES = 1000, NO_SLIDE = -1 };

struct slide {
    char *path;
    const char *name;                         /* the end of the path */
    int depth;                                /* how many subfolders it is in */
    struct slide_dates dates[DEEPEST_FOLDER]; /* of each of those, then its own */
    bool is_foreign;                          /* it is for none of the kiosk's languages */
    bool has_failed;
    int failed_on; /* it is tried again on another day */
};

/* Starts as {0}. */
struct slides {
    struct slide *items;
    int count;
    struct picture *picture; /* of items[loaded], or NULL */
    int loaded;
};

/* The pictures of a folder and its subfolders, whatever their dates. It decodes none. A name with
 * mistaken dates is a fault, and what is no picture a warning; both are left out. */
struct slides slides_list(const char *folder, struct faults *faults);
void slides_free(struct slides *slides);

/* The first after `previous`, round the list, that may show today. `today` is 0 while the clock is
 * not set, and then no slide with dates shows. */
int slides_next(const struct slides *slides, int previous, int today);
/* NULL unless this is the one that is loaded. */
const struct picture *slides_picture(const struct slides *slides, int slide);
/* The most that a slide may take of the screen. */
struct rect slide_room(const struct ui_scale *scale);
