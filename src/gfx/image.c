#include "gfx/image.h"

#include "base/alloc.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { SPARE_ROWS = 3 };

void image_reset(struct image *image, int width, int height)
{
    image_free(image);
    image->width = width;
    image->height = height;
    /* The padding after one row is also the border before the next. */
    image->stride = (ptrdiff_t)divide_up(width + IMAGE_BORDER, LINE_PIXELS) * LINE_PIXELS;
    /* Paths are painted four rows at a time, which can reach past the last row. */
    size_t pixels = (size_t)image->stride * (size_t)(IMAGE_BORDER + height + SPARE_ROWS);
    image->pixels =
        (uint32_t *)alloc_aligned(pixels * 4, &image->memory) + IMAGE_BORDER * image->stride;
    image_changed(image);
}

void image_free(struct image *image)
{
    free(image->memory);
    *image = (struct image){0};
}

void image_changed(struct image *image)
{
    static atomic_ullong versions;
    image->version = ++versions;
}
