/* Where the board, the four arrows and the companion go. */
#pragma once

#include "ui/ui_scale.h"

struct tile_layout {
    struct rect board; /* with its frame */
    float frame, gap, cell;
    int size;
    struct rect arrows[DIRECTION_COUNT];

    struct rect companion;
};

struct tile_layout tiles_arrange(struct rect area, int size, const struct ui_scale *scale);
/* On whole pixels. `place` is a column and a row, and may lie between cells. */
struct rect tiles_square(const struct tile_layout *layout, struct point place);
struct rect tiles_cell(const struct tile_layout *layout, int cell);
