/* A picture, the display list that it is painted from, and its fade from the picture before. */
#pragma once

#include "gfx/ahead/paint_queue.h"
#include "gfx/renderer.h"
#include "ui/wipe.h"

/* Starts as {0}. It takes memory when it is first drawn. */
struct surface {
    int width, height;
    struct canvas canvas;
    struct renderer *renderer;
    struct image picture;

    /* Until the wipe's edge reaches them, the old picture's rows stay where they are. */
    msec fades_from;
    struct image old_in_place; /* shares the picture's pixels */
    struct image old_at_edge;  /* a ring of the rows under the edge */
    struct wipe_edge edge;     /* in the frame that is recorded; of no height without a fade */
    int first_moved;           /* the highest row that the ring has taken */
};

void surface_resize(struct surface *surface, int width, int height);
void surface_free(struct surface *surface);
/* Lets the picture fade into whatever is drawn next. Returns false if there is no picture yet. */
bool surface_fade(struct surface *surface, msec now);
/* Draws what is left of the old picture. Nothing may be drawn over that. */
void surface_draw_fade(struct surface *surface, struct scene *scene);
/* Paints what the canvas holds. */
const struct damage *surface_paint(struct surface *surface, struct paint_queue *queue);
/* Makes the next paint a whole one. */
void surface_repaint_all(struct surface *surface);
/* The picture, for an owner that fills it with a copy in place of painting. */
struct image *surface_begin_copy(struct surface *surface);
const struct image *surface_picture(const struct surface *surface);
