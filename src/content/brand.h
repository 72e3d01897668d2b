/* The operator's title, colours, logo and background. */
#pragma once

#include "content/picture_cache.h"
#include "ui/scene.h"

struct brand {
    struct phrase title;
    argb accent;
    argb backdrop;                     /* 0 leaves each game its own */
    struct picture *logo, *background; /* NULL for none */
    struct theme theme;                /* for the backdrop or the background */
};

/* What to ask the picture cache for. */
struct picture_request brand_logo_request(const char *path, const struct ui_scale *scale);
struct picture_request brand_background_request(const char *path, const struct ui_scale *scale);

/* Takes over the two pictures in place of its own, and works out its theme. */
void brand_update(struct brand *brand, struct picture *logo, struct picture *background);
/* The theme for the header and the bar, given the game's own. */
const struct theme *brand_theme(const struct brand *brand, const struct theme *own);
/* Games are drawn for their own backdrops, so on another a board gets a panel of its own. */
void brand_draw_backdrop(const struct brand *brand, const struct theme *own, struct rect board,
                         struct scene *scene);
