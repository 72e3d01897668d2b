/* What lies behind a game: its world's sky and scenery, painted once into one image. */
#pragma once

#include "ui/scene.h"

/* Starts as {0}. */
struct scenery {
    struct image image;
    uint64_t key;                /* of what the image shows */
    const struct world *pending; /* from scenery_draw to scenery_paint */
    int view;
};

/* The view with its horizon raised, so that there is ground for a road. */
enum { VIEW_OF_MAP = -1 };

/* View 0 is the whole picture. Each later one is a little closer, and looks at another part. */
void scenery_draw(struct scenery *scenery, int view, struct scene *scene);
/* After scenery_draw: wipes the scenery over all that was drawn since. */
void scenery_cover(const struct scenery *scenery, float progress, struct scene *scene);
/* Before the frame is painted. */
void scenery_paint(struct scenery *scenery, struct sprite_cache *sprites);
void scenery_free(struct scenery *scenery);
