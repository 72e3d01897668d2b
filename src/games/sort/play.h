/* What the player's actions do: selection, pours, Undo and hints, with their sounds and motion. */
#pragma once

#include "games/sort/state.h"

/* `known` is some way to win, or NULL. */
void sort_begin(struct sort *sort, const struct sort_board *board, const struct solution *known);
void sort_act(struct sort *sort, struct action action);
/* Does what is due, and one slice of any search. */
void sort_work(struct sort *sort);
/* Whether a pick would lift it, pour into it or put it down. */
bool sort_is_worth_picking(const struct sort *sort, int index);
