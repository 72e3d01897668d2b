/* Where the cards lie, and what is left for bubbles, a fact and the companion. */
#pragma once

#include "content/deck.h"
#include "games/memory/rules.h"
#include "ui/ui_scale.h"

enum { PATTERN_ROWS = 4, MOST_JEWELS = 2 };

/* Things laid out by hand. Each row is centred; X is one of them, o a jewel, and a space nothing.
 */
struct pattern {
    const char *rows[PATTERN_ROWS];
};

/* Gives the middle of each `mark` in reading order, in cells from the pattern's middle. Returns how
 * many there are. */
int pattern_find(const struct pattern *pattern, char mark, struct point *places);
/* In cells. */
struct point pattern_size(const struct pattern *pattern);

struct grid_needs {
    int cards;
    enum photo_shape shape;
    int players;
    int caption_length;            /* the deck's longest; 0 if it has none */
    struct rect middle;            /* as in struct board_room */
    const struct pattern *pattern; /* optional; given up if it does not suit the cards */
};

struct card_grid {
    struct rect cards[MOST_CARDS];
    struct rect jewels[MOST_JEWELS];
    int jewel_count;
    float gap;
    struct rect block;    /* around the cards */
    struct rect trays[2]; /* for each player's bubbles; they may be empty */
    struct rect fact;     /* it may cover the trays, but never a card */
    struct rect companion;
};

struct card_grid grid_arrange(struct rect area, struct grid_needs needs,
                              const struct ui_scale *scale);
bool grid_can_touch(const struct card_grid *grid, const struct ui_scale *scale);
/* From 0. */
int grid_row_of(const struct card_grid *grid, int card);
/* From the middle of one to that of the other, in cells. */
float grid_distance(const struct card_grid *grid, int a, int b);
