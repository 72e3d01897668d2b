/* Exact-area anti-aliasing. Each edge adds, to the pixels that it crosses, how much the coverage
 * changes there; a running sum along the row gives the coverage. The sums are integers, so they
 * cancel exactly, and between crossings the coverage is even. Lengths are in subpixels. A sum has
 * room for 32,767 contours on top of each other. */
#pragma once

#include "gfx/damage.h"
#include "gfx/display_list.h"

#include <stdlib.h>

enum {
    FULL_AREA = SUBPIXELS * SUBPIXELS,
    TILE = 4, /* a tile's width, and the least height of a stripe */
    AREA_COLUMNS = LARGEST_IMAGE_SIDE + 64,
    TOUCHED_WORDS = AREA_COLUMNS / TILE / 64 + 1,
};

/* A kernel's scratch memory for one band, in a layout of its choosing. It is zero between paths. */
struct areas {
    _Alignas(32) int32_t changes[CELL_HEIGHT * AREA_COLUMNS];
    uint64_t touched[CELL_HEIGHT / TILE][TOUCHED_WORDS]; /* a bit for each tile that has changes */
};

/* An edge, as the areas need it. */
struct slant {
    float x, top, bottom; /* x is at the top */
    float drift;          /* across, for each step down */
    float sign;
    float wedge; /* the signed area beside it, over the square of the width */
};

static inline struct slant slant_of(const struct edge *edge)
{
    float run = (float)(edge->x1 - edge->x0);
    float rise = (float)(edge->y1 - edge->y0);
    /* Any steeper, and the wedge is too thin to see, but would magnify rounding errors. */
    float steepness = min_float(rise / (float)max_int(abs(edge->x1 - edge->x0), 1), SUBPIXELS);
    return (struct slant){(float)edge->x0,      (float)edge->y0,
                          (float)edge->y1,      run / rise,
                          (float)edge->winding, (float)edge->winding * steepness / 2};
}

static inline float slant_x(const struct slant *slant, float y)
{
    return slant->x + (y - slant->top) * slant->drift;
}

/* Of the box's columns, counted from its left, the ones that an edge passes between two heights. */

static inline struct columns slant_columns(const struct slant *slant, float top, float bottom,
                                           struct box box)
{
    int upper = (int)slant_x(slant, top);
    int lower = (int)slant_x(slant, bottom);
    int first = min_int(upper, lower) / SUBPIXELS;
    int end = max_int(upper, lower) / SUBPIXELS + 1;
    return (struct columns){clamp_int(first, box.x0, box.x1) - box.x0,
                            clamp_int(end, box.x0, box.x1) - box.x0};
}

static inline int area_weight(int32_t area)
{
    return (min_int(area < 0 ? -area : area, FULL_AREA) + FULL_AREA / FULL_WEIGHT / 2) /
           (FULL_AREA / FULL_WEIGHT);
}
