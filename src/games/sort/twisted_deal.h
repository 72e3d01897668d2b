/* Deals with twists. Each is reached by taking legal pours back from a won board, so it can be won.
 */
#pragma once

#include "base/random.h"
#include "games/sort/board.h"

struct sort_recipe {
    int8_t colours;
    int8_t spare;              /* bottles of full size, beyond one for each colour */
    int8_t mixing;             /* the moves to aim for, as sort_moves_at_least counts */
    int8_t counts[TWIST_ROWS]; /* of bottles with each twist */
    bool is_symmetric;
};

enum { TWISTED_CAPACITY = 4, FEWEST_TWISTED_COLOURS = 3 };

unsigned sort_recipe_twists(const struct sort_recipe *recipe);
int sort_recipe_bottles(const struct sort_recipe *recipe);
/* It leaves out what there are too few colours for. `rules` is RULES_FREE or RULES_BOTH. */
struct sort_board sort_deal_twisted(struct sort_recipe recipe, enum sort_rules rules,
                                    struct random *random);
/* The twist's lesson, in other colours and perhaps mirrored. */
struct sort_board sort_deal_lesson(int twist, struct random *random);
