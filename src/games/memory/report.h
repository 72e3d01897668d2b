/* How a round stands, for the shell and for `state`. */
#pragma once

#include "games/memory/state.h"

/* All but the score. */
void memory_report(const struct round *round, struct game_report *report);
void memory_describe(const struct round *round, struct buffer *json);
