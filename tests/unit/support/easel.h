/* A small canvas, and the picture that the reference kernels make of it. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/renderer.h"

enum { WIDTH = 211, HEIGHT = 149 };

static struct canvas canvas;
static struct image picture;

static inline struct canvas *begin(void)
{
    canvas_begin(&canvas, WIDTH, HEIGHT);
    return &canvas;
}

static inline void paint_whole(struct image *target)
{
    struct renderer *renderer = renderer_create(&scalar_kernels);
    image_reset(target, WIDTH, HEIGHT);
    renderer_paint(renderer, &canvas.list, target);
    renderer_destroy(renderer);
}

static inline struct image two_halves(void)
{
    struct image image = {0};
    image_reset(&image, 64, 64);
    for (int i = 0; i < 64 * 64; i++)
        image_row(&image, i / 64)[i % 64] = i % 64 < 32 ? 0xffff0000 : 0xff0000ff;
    return image;
}

static inline uint32_t pixel_at(int x, int y)
{
    return image_row(&picture, y)[x];
}
