/* The operator's slides: which there are, on which days, and the picture of one of them. */
#pragma once

#include "base/folder.h"
#include "base/time.h"
#include "config/faults.h"
#include "content/slide_dates.h"
#include "gfx/picture.h"
#include "ui/ui_scale.h"

enum { MOST_SLIDES = 1000, MOST_PAGES = 100, NO_SLIDE = -1 };

struct slide {
    char *path;                               /* the pages of a PDF share it */
    const char *name;                         /* the end of the path */
    int depth;                                /* how many subfolders it is in */
    struct slide_dates dates[DEEPEST_FOLDER]; /* of each of those, then its own */
    bool is_foreign;                          /* it is for none of the kiosk's languages */
    int page;                                 /* of a PDF, from 0 */
    bool has_pages_listed;                    /* a PDF is one slide until it has been opened */
    msec length;                              /* of a film that has been opened; else 0 */
    bool has_failed;
    int failed_on; /* it is tried again on another day */
};

/* Starts as {0}. */
struct slides {
    struct slide *items;
    int count;
    struct picture *picture; /* of items[loaded], or NULL */
    int loaded;

    /* The rest holds only while that is a film that is playing. */
    bool is_playing;
    msec began_at, next_frame_at;
    msec frame_time; /* in the film, of the frame that shows */
};

/* Which slide should be loaded, or NO_SLIDE. */
struct slide_wish {
    int slide;
    msec since; /* when it began to show; NEVER if it is only next */
};

/* The pictures, PDFs and films of a folder and its subfolders, whatever their dates. It decodes
 * none. A name with mistaken dates is a fault, and any other file a warning; both are left out. */
struct slides slides_list(const char *folder, struct faults *faults);
/* Lists the other pages of a PDF after its first, once. Returns false, with a warning, if there
 * are too many. */
bool slides_add_pages(struct slides *slides, int slide, int pages, struct faults *faults);
void slides_free(struct slides *slides);

/* The first after `previous`, round the list, that may show today. `today` is 0 while the clock is
 * not set, and then no slide with dates shows. */
int slides_next(const struct slides *slides, int previous, int today);
/* NULL unless this is the one that is loaded. */
const struct picture *slides_picture(const struct slides *slides, int slide);
/* The most that a slide may take of the screen. */
struct rect slide_room(const struct ui_scale *scale);
