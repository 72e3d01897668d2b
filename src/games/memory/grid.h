/* Where the cards lie, and what is left for bubbles, a fact and the companion. */
#pragma once

#include "content/deck.h"
#include "games/memory/rules.h"
#include "ui/ui_scale.h"

struct grid_needs {
    int cards;
    enum photo_shape shape;
    int players;
    int caption_length; /* the deck's longest; 0 if it has none */
    struct rect middle; /* as in struct board_room */
};

struct card_grid {
    struct rect cards[MOST_CARDS];
    float gap;
    struct rect block;    /* around the cards */
    struct rect trays[2]; /* for each player's bubbles; they may be empty */
    struct rect fact;     /* it may cover the trays, but never a card */
    struct rect companion;
};

struct card_grid grid_arrange(struct rect area, struct grid_needs needs,
                              const struct ui_scale *scale);
