/* Searches for a solution, a bounded amount of work at a time. */
#pragma once

#include "games/sort/rules.h"

enum { LONGEST_SOLUTION = 400, MOST_POSITIONS = 1 << 18 };

enum search_goal { SHORTEST_SOLUTION, ANY_SOLUTION };

enum search_result {
    SEARCH_RUNNING,
    SEARCH_SOLVED,
    SEARCH_IMPOSSIBLE, /* proven: every reachable position was tried */
    SEARCH_GAVE_UP,
};

struct solution {
    int length;
    struct pour pours[LONGEST_SOLUTION];
};

struct solver;

struct solver *solver_create(void);
void solver_destroy(struct solver *solver);
/* Between searches: gives back the memory that the last ones touched. */
void solver_discard(struct solver *solver);
/* It gives up at `position_limit` positions, or sooner if they are large. */
void solver_start(struct solver *solver, const struct sort_board *board, enum search_goal goal,
                  int position_limit);
/* Takes what it uses from `*steps`. Fills `solution` when it returns SEARCH_SOLVED. */
enum search_result solver_run(struct solver *solver, int *steps, struct solution *solution);
