/* Deals that are solvable and not yet solved, for a bounded amount of work. */
#pragma once

#include "base/random.h"
#include "games/sort/solver.h"

struct sort_size {
    enum sort_rules rules;
    int colours, capacity, spare;
    int mixing; /* the fewest moves that it takes, as sort_moves_at_least counts; 0 for an even
                   shuffle */
};

/* Also gives a way to win it, though not the shortest. */
struct sort_board sort_deal(struct sort_size size, struct random *random, struct solver *solver,
                            struct solution *solution);
/* One that is won in `size.mixing` pours at most. Its bottles need not be full or empty. */
struct sort_board sort_deal_short(struct sort_size size, struct random *random);
/* An even shuffle, which may have no solution. */
struct sort_board sort_shuffle(struct sort_size size, struct random *random);
