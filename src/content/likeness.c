#include "content/likeness.h"

#include <stdlib.h>

/* In levels of a channel. Compression moves every cell a little; a different detail, such as
 * another letter on the same card, moves a few cells a lot. */
enum { MOST_MEAN_CHANGE = 4, MOST_CELL_CHANGE = 24 };

#define MOST_SHAPE_CHANGE 1.04f

struct likeness likeness_of(const struct picture *picture)
{
    const struct image *image = &picture->image;
    uint32_t sums[LIKENESS_SIDE * LIKENESS_SIDE][4] = {{0}};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t pixel = image_row(image, y)[x];
            uint32_t *sum = sums[y * LIKENESS_SIDE / image->height * LIKENESS_SIDE +
                                 x * LIKENESS_SIDE / image->width];
            for (int i = 0; i < 3; i++)
                sum[i] += (pixel >> 8 * i & 255) +
                          (picture->plate >> 8 * i & 255) * (255 - (pixel >> 24)) / 255;
            sum[3]++;
        }
    }
    struct likeness likeness = {.shape = (float)image->width / (float)image->height};
    for (int cell = 0; cell < COUNT(sums); cell++)
        for (int i = 0; i < 3 && sums[cell][3] > 0; i++)
            likeness.cells[cell][i] = (uint8_t)(sums[cell][i] / sums[cell][3]);
    return likeness;
}

bool likeness_matches(const struct likeness *a, const struct likeness *b)
{
    bool same = max_float(a->shape / b->shape, b->shape / a->shape) <= MOST_SHAPE_CHANGE;
    for (int i = 0; i < 3 && same; i++) {
        int total = 0;
        for (int cell = 0; cell < COUNT(a->cells); cell++) {
            int change = abs(a->cells[cell][i] - b->cells[cell][i]);
            same &= change <= MOST_CELL_CHANGE;
            total += change;
        }
        same &= total <= MOST_MEAN_CHANGE * COUNT(a->cells);
    }
    return same;
}
