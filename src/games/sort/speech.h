/* Colour Sort in words, for a player who cannot see it. Nothing is said that does not show. */
#pragma once

#include "games/sort/state.h"

void sort_tell_board(const struct sort *sort, struct buffer *out);
void sort_tell_bottle(const struct sort *sort, int index, struct buffer *out);
/* These two go to the host's speech, if it is on. */
void sort_say_bottle(const struct sort *sort, int index);
/* After the pour: where it went, and what it has finished, uncovered or opened. */
void sort_say_pour(const struct sort *sort, struct pour pour, const struct sort_board *before);
