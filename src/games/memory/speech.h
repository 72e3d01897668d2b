/* Memory in words, for a player who cannot see it. Nothing is told that does not show. */
#pragma once

#include "games/memory/state.h"

/* These two append packed messages. */
void memory_tell_board(const struct round *round, struct buffer *out);
void memory_tell_piece(const struct round *round, int card, struct buffer *out);

/* These two speak, if speech is on: a card that has just been chosen, and cards that lie face up.
 */
void memory_tell_choice(const struct round *round, int card);
void memory_tell_cards(const struct round *round, uint64_t cards);
