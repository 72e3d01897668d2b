/* The settings, and the fonts, strings and pictures that they name. */
#pragma once

#include "content/brand.h"
#include "options/options.h"
#include "ui/screen_size.h"

/* It must not move. */
struct resources {
    struct settings *settings;
    const struct kiosk_settings *options;
    struct typesetter type;
    struct languages languages;
    struct brand brand;
    struct job_runner *jobs;
};

void resources_init(struct resources *resources, struct job_runner *jobs);
void resources_destroy(struct resources *resources);
/* Takes over `settings`. Call resources_fit next. */
void resources_load(struct resources *resources, struct settings *settings);
/* Loads the pictures for a screen of this size, and returns its scale. */
struct ui_scale resources_fit(struct resources *resources, struct screen_size size);
