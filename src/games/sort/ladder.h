/* The journey's deals, from Tiny on. `make ladders` measures them. */
#pragma once

#include "games/game.h"
#include "games/sort/deal.h"

struct sort_rung {
    struct sort_size size;
    bool hides; /* the units below each top run, until they are uncovered */
};

struct sort_rung sort_rung(enum sort_rules rules, int rung);
/* For sort_deal_short. */
struct sort_rung sort_warm_up(enum level level);
int sort_rung_of(enum sort_rules rules, enum level level);
/* The first that is at least as large, or RUNGS. */
int sort_rung_as_hard(enum sort_rules rules, struct sort_size size);
