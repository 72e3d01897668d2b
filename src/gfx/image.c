#include "gfx/image.h"

#include "base/alloc.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { CACHE_LINE = 64, LINE_PIXELS = CACHE_LINE / 4 };

void image_reset(struct image *image, int width, int height)
{
    image_free(image);
    image->width = width;
    image->height = height;
    /* The padding after one row is also the border before the next. */
    image->stride = (ptrdiff_t)divide_up(width + IMAGE_BORDER, LINE_PIXELS) * LINE_PIXELS;
    size_t pixels = (size_t)image->stride * (size_t)(height + 2 * IMAGE_BORDER) + LINE_PIXELS;
    char *memory = alloc_array(pixels, sizeof(uint32_t));
    image->memory = memory;
    void *aligned = memory + -(uintptr_t)memory % CACHE_LINE;
    image->pixels = (uint32_t *)aligned + IMAGE_BORDER * image->stride;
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
