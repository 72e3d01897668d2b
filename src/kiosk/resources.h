/* The settings, and the fonts, strings and pictures that they name. Pictures load in jobs: first
 * the brand's, on which a reload's fate depends, and then the deck. */
#pragma once

#include "content/brand.h"
#include "kiosk/picture_job.h"
#include "kiosk/slide_loader.h"
#include "options/options.h"
#include "ui/screen_size.h"
#include "ui/sprites.h"

struct reload {
    struct settings *settings;
    /* These do not refuse it, and must last until it ends. With NULL, nothing does. */
    const struct faults *tolerated;
    bool reads_file; /* so a refusal's faults take the place of the present ones */
};

/* Other files read it; only resources.c changes it. It must not move. */
struct resources {
    struct settings *settings;
    const struct kiosk_settings *options;
    struct screen_size size;
    struct ui_scale scale, seat_scale; /* of the screen, and of the first seat */
    struct typesetter type;
    struct sprite_cache *sprites;
    struct languages languages;
    struct brand brand;
    struct slide_loader slide_loader;
    struct deck *deck;    /* NULL unless it is the operator's, and until it has loaded */
    struct faults faults; /* of the settings that were read last, whether or not they are in use */
    bool refused;         /* those are not in use */

    struct reload pending; /* until its pictures have been tried */
    struct faults tried;   /* of the last reload's settings, used or not */
    struct faults brand_faults, deck_faults;
    bool needs_brand, needs_deck, stopped;
    struct job_runner *runner;
    struct picture_caches caches;
    struct picture_job *job;
};

enum resources_change {
    RESOURCES_UNCHANGED,
    RESOURCES_RELOADED, /* the settings, and all but the deck */
    RESOURCES_REFUSED,  /* a reload had a fault */
    RESOURCES_BRAND,
    RESOURCES_DECK,
};

/* These two take over the settings. After them and after resources_resize, call resources_step. */
void resources_init(struct resources *resources, struct settings *settings, struct screen_size size,
                    struct job_runner *runner);
void resources_reload(struct resources *resources, struct reload reload);
void resources_resize(struct resources *resources, struct screen_size size);
/* Takes up a job that is done, or starts the next. Call it until nothing changes, and again when a
 * job has finished. */
enum resources_change resources_step(struct resources *resources);
/* As slide_loader_want. */
bool resources_want_slide(struct resources *resources, int slide, int today);
/* Of the settings in use, even after others were refused. */
void resources_list_faults(const struct resources *resources, struct faults *faults);
bool resources_are_loading(const struct resources *resources);

/* Loads all that a kiosk would, on the spot, and appends the faults. Takes over `settings`. */
void resources_check(struct settings *settings, struct screen_size size, struct faults *faults);

/* No job starts after the first of these, and the runner must finish its jobs before the second. */
void resources_stop(struct resources *resources);
void resources_destroy(struct resources *resources);
