/* A canvas for an image that is painted once, for frames to draw many times. Only here can a
 * picture be drawn. Recording decodes and scales nothing: that is left to whoever paints. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/picture.h"

enum { MOST_SOURCES = 16 };

/* An image that the canvas draws. Until source_fill, `scaled` has only its size. */
struct source {
    const struct picture *picture; /* or else */
    const struct image *image;
    argb tint; /* 0 keeps its own colours */
    struct image scaled;
};

/* Starts as {0}. */
struct offscreen {
    struct canvas canvas;
    int width, height;
    struct source sources[MOST_SOURCES];
    int source_count;
};

struct canvas *offscreen_begin(struct offscreen *offscreen, int width, int height);
void offscreen_free(struct offscreen *offscreen);

static inline struct rect offscreen_area(const struct offscreen *offscreen)
{
    return rect_at(0, 0, (float)offscreen->width, (float)offscreen->height);
}

void offscreen_draw_picture(struct offscreen *offscreen, const struct picture *picture,
                            struct rect rect);
/* Unlike draw_image, it is smooth at any smaller size. */
void offscreen_draw_shrunk(struct offscreen *offscreen, const struct image *image,
                           struct rect rect);
/* The picture's shape in one colour, to be drawn on this canvas at that width. */
const struct image *offscreen_silhouette(struct offscreen *offscreen, const struct picture *picture,
                                         float width, argb colour);
/* Makes a source of each other image that the canvas has drawn. */
void offscreen_end(struct offscreen *offscreen);

/* `original` has the pixels of a source that is no picture. `scaled` must be freed afterwards. */
void source_fill(struct source *source, const struct image *original);
