#include "gfx/image.h"

#include "base/alloc.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_ROWS = 7 };

void image_reset(struct image *image, int width, int height)
{
    /* The padding after one row is also the border before the next. */
    ptrdiff_t stride = (ptrdiff_t)divide_up(width + IMAGE_BORDER, LINE_PIXELS) * LINE_PIXELS;
    /* Paths are painted up to eight rows at a time, which can reach past the last row. */
    size_t bytes = (size_t)stride * (size_t)(IMAGE_BORDER + height + SPARE_ROWS) * 4;
    if (image->pixels && image->width == width && image->height == height) {
        memset(image_row(image, -IMAGE_BORDER), 0, bytes);
        image->opaque = false;
    } else {
        image_free(image);
        *image = (struct image){.width = width, .height = height, .stride = stride};
        image->pixels = (uint32_t *)alloc_aligned(bytes, &image->memory) + IMAGE_BORDER * stride;
    }
    image_changed(image);
}

void image_free(struct image *image)
{
    free(image->memory);
    *image = (struct image){0};
}

void image_discard(struct image *image)
{
    alloc_discard(image->pixels, (size_t)(image->stride * image->height) * 4);
}

struct image image_halved(const struct image *image)
{
    struct image half = {0};
    image_reset(&half, image->width / 2, image->height / 2);
    for (int y = 0; y < half.height; y++) {
        const uint8_t *upper = (const uint8_t *)image_row(image, 2 * y);
        const uint8_t *lower = (const uint8_t *)image_row(image, 2 * y + 1);
        uint8_t *out = (uint8_t *)image_row(&half, y);
        for (int i = 0; i < 4 * half.width; i++) {
            int at = i / 4 * 8 + i % 4;
            out[i] = (uint8_t)((upper[at] + upper[at + 4] + lower[at] + lower[at + 4] + 2) / 4);
        }
    }
    half.opaque = image->opaque;
    return half;
}

void image_changed(struct image *image)
{
    static atomic_ullong versions;
    image->version = ++versions;
}
