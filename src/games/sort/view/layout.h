/* Where the bottles stand: centred, in balanced rows on shelves, as large as they can be. */
#pragma once

#include "games/sort/board.h"
#include "games/sort/view/glass.h"
#include "ui/ui_scale.h"

struct sort_layout {
    struct glass glass;                 /* of full size */
    struct glass glasses[MOST_BOTTLES]; /* each bottle's own */
    struct point mouths[MOST_BOTTLES];
    struct rect cells[MOST_BOTTLES]; /* what can be touched */
    struct rect shelves[MOST_BOTTLES];
    int rows;
    float lift;        /* how far a chosen bottle rises */
    struct rect area;  /* which no bottle leaves */
    struct rect taken; /* by the shelves and the standing bottles */
};

/* The bottles give up a little of their size if that makes room for a companion. */
struct sort_layout sort_arrange(struct rect area, int count, int capacity,
                                const struct ui_scale *scale);
/* Moves them to `middle`, a taller part of their area, if they are larger there. */
void sort_use_middle(struct sort_layout *layout, struct rect middle, int count, int capacity);
/* Gives the short bottles their size. */
void sort_shorten(struct sort_layout *layout, const struct sort_board *board);
