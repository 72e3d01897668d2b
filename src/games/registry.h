/* Every game that is built in. */
#pragma once

#include "games/game.h"

enum { MOST_GAMES = 8 };

extern const struct game *const all_games[];
extern const int game_count;
/* In the same order, ending in NULL. */
extern const char *const game_names[];
/* The same as one list, as an operator would write it. */
extern const char game_names_in_order[];
