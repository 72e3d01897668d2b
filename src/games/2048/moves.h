/* All that changes a game of 2048, with its sounds and events. */
#pragma once

#include "games/2048/tiles.h"

void tiles_begin(struct tiles *tiles, struct tile_deal dealt, struct deal_choice choice);

/* These are as in struct game. */
bool tiles_climb(void *game, struct deal_choice next);
void tiles_act(void *game, struct action action);
msec tiles_advance(void *game);
bool tiles_advise(void *game, struct action *action);
