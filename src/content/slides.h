/* The operator's slides: which there are, on which days, and the picture of one of them. */
#pragma once

#include "config/faults.h"
#include "gfx/picture.h"
#include "ui/ui_scale.h"

enum { MOST_SLIDES = 1000, NO_SLIDE = -1 };

/* Dates are numbers such as 20270104. */
struct slide_dates {
    int first, last; /* both 0 for every day */
};

struct slide {
    char *path;
    const char *name; /* the end of the path */
    struct slide_dates dates;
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

/* Reads the dates that a file's name starts with, if any. Returns false if they are mistaken. */
bool slide_dates_parse(const char *name, struct slide_dates *dates, struct buffer *error);
/* Opens no picture. A file with mistaken dates is a fault, and is left out. */
struct slides slides_list(const char *folder, struct faults *faults);
void slides_free(struct slides *slides);

/* The first after `previous`, round the list, that may show today. `today` is 0 while the clock is
 * not set, and then no slide with dates shows. */
int slides_next(const struct slides *slides, int previous, int today);
/* NULL unless this is the one that is loaded. */
const struct picture *slides_picture(const struct slides *slides, int slide);
/* The most that a slide may take of the screen. */
struct rect slide_room(const struct ui_scale *scale);
