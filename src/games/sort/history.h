/* The steps that Undo takes back. */
#pragma once

#include "games/sort/solver.h"

enum { LONGEST_HISTORY = 4096 };

/* The state before a pour, or before a jump such as a restart, which has no units. */
struct sort_step {
    struct sort_board board;
    int moves;
    struct pour pour;
    int units;
};

struct sort_history {
    int length;
    struct sort_step steps[LONGEST_HISTORY];
};

/* When it is full, its oldest half becomes one jump, so that Undo still reaches the start. */
void sort_history_push(struct sort_history *history, struct sort_step step);
/* NULL if it is empty. The step lasts until the next push. */
const struct sort_step *sort_history_pop(struct sort_history *history);
