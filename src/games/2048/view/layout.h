/* Where the board, the four arrows, the plaque and the companion go. */
#pragma once

#include "ui/ui_scale.h"

struct tile_layout {
    struct rect board; /* with its frame */
    float frame, gap, cell;
    int size;
    struct rect arrows[DIRECTION_COUNT];
    struct rect plaque; /* or empty */
    struct rect companion;
};

struct tile_layout tiles_arrange(struct rect area, int size, const struct ui_scale *scale);
struct tile_layout tiles_arrange_with_plaque(struct rect area, int size,
                                             const struct ui_scale *scale);
/* On whole pixels. `place` is a column and a row, and may lie between cells. */
struct rect tiles_square(const struct tile_layout *layout, struct point place);
struct rect tiles_cell(const struct tile_layout *layout, int cell);
