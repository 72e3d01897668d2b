/* How a game of 2048 stands, for the shell and for `state`. These are as in struct game. */
#pragma once

#include "games/game.h"

void tiles_report(const void *game, struct game_report *report);
void tiles_describe(const void *game, struct buffer *json);
