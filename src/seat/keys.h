/* The keys that a seat's bar and its dialogs share. */
#pragma once

#include "seat/state.h"

/* For a kind that has no index, as it looks at this seat now. */
struct control seat_key(const struct seat *seat, int kind);
struct control players_key(enum players players);
struct control level_key(const struct seat *seat, enum level level);
/* With the game's picture and short name. */
struct control game_key(const struct seat *seat, int kind, int game, const char *id);
