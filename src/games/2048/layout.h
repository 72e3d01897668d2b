/* Where the board, the four arrows and the picture of the goal go. */
#pragma once

#include "ui/ui_scale.h"

struct tile_layout {
    struct rect board;
    float gap, cell;
    int size;
    struct rect arrows[DIRECTION_COUNT];
    struct rect goal; /* empty where there is no room */
};

struct tile_layout tiles_arrange(struct rect area, int size, const struct ui_scale *scale);
struct rect tiles_cell(const struct tile_layout *layout, int cell);
