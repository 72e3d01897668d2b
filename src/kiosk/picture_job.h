/* Loads the pictures that settings name, off the event loop. */
#pragma once

#include "base/jobs.h"
#include "config/settings.h"
#include "content/deck_loader.h"
#include "content/theme_loader.h"
#include "ui/ui_scale.h"

/* Only the job's thread touches them. */
struct picture_caches {
    struct picture_cache brand, deck;
};

struct brand_picture {
    struct buffer path, error;
    struct picture *picture;
};

struct picture_job {
    struct job job;
    struct picture_caches *caches;
    bool for_brand;
    bool done; /* the results below are ready, and may be taken */

    struct ui_scale scale;
    struct brand_picture logo, reward, background;
    struct theme_request theme_request;
    struct theme *theme; /* whoever takes it leaves NULL */

    struct buffer folder; /* the deck's; empty for none */
    struct buffer settings_path;
    struct deck *deck;
    struct faults deck_faults;
};

/* What the settings ask of the theme, but for a picture as the background. */
struct theme_request theme_request_for(const struct settings *settings,
                                       const struct ui_scale *scale);
/* A job with no file to open is done at once. For a reload, it also tries a deck that has a
 * deck.ini, whose faults refuse the reload. */
struct picture_job *picture_job_for_brand(const struct settings *settings,
                                          const struct ui_scale *scale, bool is_reload,
                                          struct picture_caches *caches, struct job_runner *runner);
/* NULL if the settings name no deck of the operator's. */
struct picture_job *picture_job_for_deck(const struct settings *settings,
                                         const struct ui_scale *scale,
                                         struct picture_caches *caches, struct job_runner *runner);
/* Reports what the job could not use. `settings` are those that it was made for. */
void picture_job_report(const struct picture_job *job, const struct settings *settings,
                        struct faults *faults);
/* Frees it, now or as soon as it has stopped. Takes NULL. */
void picture_job_drop(struct picture_job *job);
