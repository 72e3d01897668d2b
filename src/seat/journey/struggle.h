/* Notices a player who keeps losing or gets nowhere, so that an easier deal can be offered. */
#pragma once

#include "games/game.h"

/* Starts as {0}, and again for each stage. */
struct struggle {
    int setbacks; /* losses, dead ends and fresh starts */
    bool is_lost; /* the board is, and has been counted */
    bool has_acted;
    float progress; /* the best on this board */
    msec progress_at;
    bool offers_easier;
    msec offered_at;
};

void struggle_begin_board(struct struggle *struggle, msec now);
/* The player is about to abandon this board. */
void struggle_give_up(struct struggle *struggle, const struct game_report *report);
/* Returns true as the offer begins. */
bool struggle_update(struct struggle *struggle, const struct game_report *report, bool has_easier,
                     msec now);
