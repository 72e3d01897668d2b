/* The operator's logo and background, loaded off the event loop and fitted to the screen. */
#pragma once

#include "base/jobs.h"
#include "kiosk/brand_settings.h"
#include "ui/scene.h"

struct brand_job;

/* Starts as {0}. */
struct brand {
    const struct brand_settings *settings;
    struct image logo, background;
    bool has_own_theme;
    struct theme theme;
    struct brand_job *loading;
};

void brand_load(struct brand *brand, const struct settings *settings, const struct ui_scale *scale,
                struct job_runner *runner);
void brand_free(struct brand *brand);
/* The theme for the header and the bar, given the game's own. */
const struct theme *brand_theme(const struct brand *brand, const struct theme *own);
/* Games are drawn for their own backdrops, so on another a board gets a panel of its own. */
void brand_draw_backdrop(const struct brand *brand, const struct theme *own, struct rect board,
                         struct scene *scene);
