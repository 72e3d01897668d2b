/* Chooses the kind of deal for what the shell asks, and deals it. */
#pragma once

#include "games/sort/settings.h"

/* Whom it is for. */
struct sort_player {
    bool pours_onto_same; /* where that can win, so that she cannot mix the colours */
    struct rect area;     /* empty before the first layout */
    const struct ui_scale *scale;
};

/* {0} is a board that a script has loaded. */
struct sort_occasion {
    bool on_ladder, is_warm_up, is_lesson, is_showpiece;
    bool hides;       /* though it has no twists */
    bool sets_record; /* it has the size of its level */
};

struct sort_dealt {
    struct sort_board board;
    struct sort_occasion occasion;
    struct solution known; /* some way to win; of no length if there is none yet */
};

void sort_choose_deal(const struct sort_settings *settings, struct deal deal,
                      struct sort_player player, struct solver *solver, struct sort_dealt *dealt);
/* Whether so many bottles are large enough to play with in `area`. */
bool sort_fits(int count, int capacity, struct rect area, const struct ui_scale *scale);
