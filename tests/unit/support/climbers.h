/* Simulated players, by which the journey's ladders are tuned. docs/figures.md has the method. */
#pragma once

#include "games/sort/ladder.h"

enum climber { CARELESS, CAREFUL };
enum ladder { SORT_FREE = RULES_FREE, SORT_MATCH = RULES_MATCH, MEMORY, LADDER_COUNT };

/* In seconds. */
enum { BETWEEN_STAGES = 6, PATIENCE = 20 * 60 };

/* Plays `count` deals, and gives the time that each took, shortest first; PATIENCE if it gave up.
 */
void climb(enum climber climber, enum ladder ladder, int rung, float *seconds, int count);
