/* What lies behind a game: its world's sky and scenery, painted once. */
#pragma once

#include "gfx/ahead/paint_queue.h"
#include "ui/scene.h"

enum { MOST_STRIPS = 4 };

/* Starts as {0}. */
struct scenery {
    struct paint_queue *queue;
    /* From the top down. A wipe can show the lowest while the others are still being painted. */
    struct image strips[MOST_STRIPS];
    uint64_t key; /* of what they show */
};

/* The view with its horizon raised, so that there is ground for a road. */
enum { VIEW_OF_MAP = -1 };

/* View 0 is the whole picture. Each later one is a little closer, and looks at another part. */
void scenery_draw(struct scenery *scenery, int view, struct scene *scene);
/* After scenery_draw: wipes the scenery over all that was drawn since. */
void scenery_cover(const struct scenery *scenery, float progress, struct scene *scene);
void scenery_free(struct scenery *scenery);
