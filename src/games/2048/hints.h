/* The best move on the present board, for Hint, the coach and self-play. */
#pragma once

#include "games/2048/deal.h"
#include "games/2048/solver.h"

/* Starts as {0}. */
struct tile_adviser {
    enum { ADVICE_NONE, ADVICE_SEARCHING, ADVICE_READY } state;
    int move; /* when ready: an enum direction, or NO_MOVE at a dead end */
    struct tile_solver solver;
};

/* Does nothing if it has been asked since the board last changed. Where no new tiles come, the
 * answer is exact, and ready at once. */
void tile_adviser_ask(struct tile_adviser *adviser, const struct tile_plan *plan,
                      const struct tile_position *position);
/* One slice of a search that is under way. */
void tile_adviser_work(struct tile_adviser *adviser);
void tile_adviser_forget(struct tile_adviser *adviser);
