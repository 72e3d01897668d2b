/* Scales a picture down by averaging areas, as its pixels arrive, in any order of rows. The memory
 * that it needs depends on the result's size alone. */
#pragma once

#include "gfx/image.h"

struct shrinker {
    struct box source; /* the part that is kept */
    int width, height; /* of the result; no larger than `source` */
    float *sums, *row;
};

void shrinker_begin(struct shrinker *shrinker, struct box source, int width, int height);
/* `count` premultiplied pixels of row `y`, `step` apart from `x` on. Give each pixel once. */
void shrinker_add(struct shrinker *shrinker, const uint32_t *pixels, int count, int x, int step,
                  int y);
/* Writes the result to `out`, unless that is NULL, and frees the shrinker's memory. */
void shrinker_end(struct shrinker *shrinker, struct image *out);

/* The largest centred part of a picture that has the shape `aspect`, width over height. */
struct box centred_crop(int width, int height, float aspect);
/* Crops `image` to the shape of `width` × `height` and shrinks it to that, but never enlarges it.
 */
void image_cover(const struct image *image, int width, int height, struct image *out);
