#include "games/game.h"

const char *const level_names[] = {"easy", "medium", "hard", "expert", NULL};
const char *const player_names[PLAYERS_COUNT] = {"one", "two", "kiosk"};
