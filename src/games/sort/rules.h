/* Which pours are allowed, and what the player can see. */
#pragma once

#include "games/sort/board.h"

/* Whether a twist forbids any pour from the bottle, or a pour of that colour into it. */
bool sort_is_held(const struct sort_board *board, int index);
bool sort_is_barred(const struct sort_board *board, int index, int colour);
/* How many units the pour would move; 0 if it is not allowed. */
int sort_pour_size(const struct sort_board *board, int from, int to);
/* Whether moving these units is the reverse of a legal pour. */
bool sort_can_unpour(const struct sort_board *board, int from, int to, int units);
/* Whether the game is unfinished and no pour is left that could uncover anything. */
bool sort_is_stuck(const struct sort_board *board);

/* How many of each bottle's lowest units the player has not seen. {0} hides none. */
struct sort_cover {
    uint8_t units[MOST_BOTTLES];
};

/* All but each bottle's top run. */
struct sort_cover sort_cover_of(const struct sort_board *board);
/* Shows the runs that have come to the top. What has been seen stays seen. */
void sort_uncover(struct sort_cover *cover, const struct sort_board *board);
struct sort_board sort_as_seen(const struct sort_board *board, const struct sort_cover *cover);
