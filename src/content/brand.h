/* The operator's logo and background, loaded off the event loop and fitted to the screen. */
#pragma once

#include "base/jobs.h"
#include "ui/scene.h"

/* What the settings ask for. A path is NULL for no picture. */
struct brand_source {
    const char *title, *logo_path, *background_path;
    argb accent;
    argb backdrop; /* 0 leaves each game its own */
};

/* Starts as {0}. */
struct brand {
    struct phrase title;
    argb accent;
    struct image logo, background;
    bool has_own_theme;
    struct theme theme;
    struct job *loading;
};

/* The pictures that it has stay until the new ones are ready. */
void brand_load(struct brand *brand, const struct brand_source *source,
                const struct ui_scale *scale, struct job_runner *runner);
void brand_free(struct brand *brand);
/* The theme for the header and the bar, given the game's own. */
const struct theme *brand_theme(const struct brand *brand, const struct theme *own);
/* Games are drawn for their own backdrops, so on another a board gets a panel of its own. */
void brand_draw_backdrop(const struct brand *brand, const struct theme *own, struct rect board,
                         struct scene *scene);
