/* 2048 in words, for a player who cannot see it. */
#pragma once

#include "games/2048/tiles.h"

/* These two are as in struct game. A piece is a cell. */
void tiles_tell_board(const void *game, struct buffer *out);
void tiles_tell_piece(const void *game, int cell, struct buffer *out);

/* These do nothing while speech is off. */
void tiles_tell_move(const struct tiles *tiles, const struct shown_move *move);
void tiles_tell_new_pieces(const struct tiles *tiles, uint64_t cells);
void tiles_tell_hint(const struct tiles *tiles, enum direction way);
/* Why the board changed without a slide, as a string's key, and then the board. */
void tiles_tell_change(const struct tiles *tiles, const char *cause);
