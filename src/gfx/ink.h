#pragma once

#include "gfx/damage.h"
#include "gfx/display_list.h"

/* A colour for each row of a band, as four pixels that repeat: how gradients are dithered. */
struct ink {
    uint32_t rows[CELL_HEIGHT][4];
    int row_mask; /* 0 if the first row stands for all */
    bool opaque;
};

/* The gradient through `count` stops, for those rows of one band. */
void ink_mix(struct ink *ink, const struct gradient_stop *stops, int count, struct box rows);

static inline void ink_set(struct ink *ink, uint32_t pixel)
{
    for (int x = 0; x < 4; x++)
        ink->rows[0][x] = pixel;
    ink->row_mask = 0;
    ink->opaque = pixel >> 24 == 255;
}

static inline const uint32_t *ink_row(const struct ink *ink, int y)
{
    return ink->rows[y & ink->row_mask];
}
