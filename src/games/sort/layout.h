/* Where the bottles stand: centred, in balanced rows, as large as they can be. */
#pragma once

#include "games/sort/glass.h"
#include "games/sort/rules.h"

struct sort_layout {
    struct glass glass;
    struct point mouths[MOST_BOTTLES];
    struct rect cells[MOST_BOTTLES]; /* what can be touched */
    float lift;                      /* how far a chosen bottle rises */
};

struct sort_layout sort_arrange(struct rect area, int count, int capacity);
