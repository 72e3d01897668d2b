/* Paints an image once, for frames to draw many times. Only here can a picture be drawn. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/picture.h"
#include "gfx/renderer.h"

enum { MOST_OFFSCREEN_PICTURES = 4 };

/* Starts as {0}. */
struct offscreen {
    struct canvas canvas;
    struct renderer *renderer;
    struct image scaled[MOST_OFFSCREEN_PICTURES]; /* until the canvas is painted */
    int scaled_count;
};

/* Draw on the canvas between these two. `image` keeps its size. */
struct canvas *offscreen_begin(struct offscreen *offscreen, const struct image *image);
void offscreen_paint(struct offscreen *offscreen, struct image *image);
void offscreen_draw_picture(struct offscreen *offscreen, const struct picture *picture,
                            struct rect rect);
void offscreen_free(struct offscreen *offscreen);
