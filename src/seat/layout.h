/* Where the header, the board and the bottom bar go, on any screen. */
#pragma once

#include "games/registry.h"

enum { MOST_GAME_KEYS = 6, MOST_END_KEYS = 4 };

struct layout_needs {
    int games;
    int game_keys, end_keys; /* in the middle of the bar, and at its end */
    bool mirrored;
    bool has_pictures; /* a big picture for each game, as the attract screen has */
    bool can_race;     /* every game then has the players key */
};

struct seat_layout {
    struct rect title, goal, counters[MOST_COUNTERS];
    struct rect trail;
    bool trail_hides_title; /* on a small screen, they have one place */
    struct rect message;    /* over the title and the goal */
    struct rect board, pictures[MOST_GAMES];
    struct rect bar; /* all of its rows */
    bool folded;     /* one key, tabs[0], stands for the tabs */
    struct rect tab_strip, tabs[MOST_GAMES];
    struct rect game_keys[MOST_GAME_KEYS];
    struct rect end_keys[MOST_END_KEYS];
};

struct seat_layout layout_arrange(const struct ui_scale *scale, struct layout_needs needs);
