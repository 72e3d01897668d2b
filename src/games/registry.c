#include "games/registry.h"

/* One line a game: its name, and its table. */
#define GAMES(GAME)                                                                                \
    GAME("sort", sort_game)                                                                        \
    GAME("memory", memory_game)                                                                    \
    GAME("2048", tiles_game)

#define DECLARE(name, table) extern const struct game table;
#define ADDRESS(name, table) &(table),
#define NAME(name, table) name,
#define LISTED(name, table) name ", "

GAMES(DECLARE)

const struct game *const all_games[] = {GAMES(ADDRESS)};
const char *const game_names[] = {GAMES(NAME) NULL};
const char game_names_in_order[] = GAMES(LISTED);
const int game_count = COUNT(game_names) - 1;

_Static_assert(COUNT(game_names) - 1 <= MOST_GAMES, "raise MOST_GAMES");
