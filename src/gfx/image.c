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
        image->solid = (struct box){0};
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

static bool is_opaque(const struct image *image, int x, int y)
{
    return image_row(image, y)[x] >> 24 == 255;
}

/* The transparent border ends each walk from the centre. */
void image_find_solid(struct image *image)
{
    const int x = image->width / 2;
    const int y = image->height / 2;
    struct box box = {x, y, x, y};
    while (is_opaque(image, box.x0 - 1, y))
        box.x0--;
    while (is_opaque(image, box.x1, y))
        box.x1++;
    while (is_opaque(image, x, box.y0 - 1))
        box.y0--;
    while (is_opaque(image, x, box.y1))
        box.y1++;
    while (!box_is_empty(box) &&
           !(is_opaque(image, box.x0, box.y0) && is_opaque(image, box.x1 - 1, box.y0) &&
             is_opaque(image, box.x0, box.y1 - 1) && is_opaque(image, box.x1 - 1, box.y1 - 1)))
        box = (struct box){box.x0 + 1, box.y0 + 1, box.x1 - 1, box.y1 - 1};
    uint32_t common = UINT32_MAX;
    for (int row = box.y0; row < box.y1; row++)
        for (int column = box.x0; column < box.x1; column++)
            common &= image_row(image, row)[column];
    image->solid = common >> 24 == 255 && !box_is_empty(box) ? box : (struct box){0};
}

void image_changed(struct image *image)
{
    static atomic_ullong versions;
    image->version = ++versions;
}
