/* Premultiplied 0xAARRGGBB pixels in memory. */
#pragma once

#include "base/geometry.h"

/* Transparent pixels surround every image, so that sampling at its edge needs no test. */
enum { IMAGE_BORDER = 2, LARGEST_IMAGE_SIDE = 8192 };
/* Rows start on the lines of the CPU's cache, which hold this many pixels. */
enum { LINE_PIXELS = 16 };

struct image {
    int width, height;
    ptrdiff_t stride; /* in pixels */
    uint32_t *pixels;
    bool opaque;
    struct box solid; /* a part that is known to be opaque, if not all is */
    uint64_t version; /* stands for the pixels when frames are compared */
    void *memory;
};

/* Makes it transparent. `image` is {0} or an earlier image, whose memory is used again or freed. */
void image_reset(struct image *image, int width, int height);
void image_free(struct image *image);
/* A new image of half the size, rounded down. Both sides must be 2 or more. */
struct image image_halved(const struct image *image);
/* Sets `solid` to the opaque middle of a card or a tile, or to nothing. */
void image_find_solid(struct image *image);
/* Call after writing to the pixels of an image that gets drawn. */
void image_changed(struct image *image);

static inline uint32_t *image_row(const struct image *image, int y)
{
    return image->pixels + y * image->stride;
}

static inline struct box image_box(const struct image *image)
{
    return (struct box){0, 0, image->width, image->height};
}
