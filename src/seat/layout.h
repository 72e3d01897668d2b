/* Where the header, the board and the bottom bar go, on any screen. */
#pragma once

#include "games/registry.h"

enum bar_slot {
    SLOT_LEFT_CORNER,
    SLOT_LEFT,
    SLOT_MIDDLE, /* and the next */
    SLOT_RIGHT = SLOT_MIDDLE + 2,
    SLOT_RIGHT_CORNER,
    SLOT_COUNT
};

struct layout_needs {
    int middle_keys;
    int pictures; /* a big one for each game, as the attract screen has */
    bool is_attract;
    bool is_little; /* the header is only the counters' corner */
    bool mirrored;
};

struct seat_layout {
    struct rect title, goal, counters[MOST_COUNTERS];
    struct rect trail;
    bool trail_hides_title, trail_hides_goal; /* on a narrow screen, they have one place */
    struct rect message;                      /* over the title and the goal */
    struct board_room board;
    struct rect pictures[MOST_GAMES];
    struct rect bar; /* the attract screen's may have two rows */
    struct rect keys[SLOT_COUNT];
};

struct seat_layout layout_arrange(const struct ui_scale *scale, struct layout_needs needs);
