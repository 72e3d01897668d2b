/* The journey's stages with twists. `make ladders` measures them. */
#pragma once

#include "games/sort/deal.h"
#include "games/sort/twisted_deal.h"
#include "games/stage.h"

/* For any rung. It has no twists where the plain ladder's deal stands. */
struct sort_recipe sort_stage_recipe(enum sort_rules rules, int rung);
struct stage sort_stage(enum sort_rules rules, int rung);
struct sort_recipe sort_daily_recipe(void);
/* One as large as a plain deal, for a race. */
struct sort_recipe sort_recipe_like(struct sort_size size, unsigned twists);
/* With just those twists. */
struct sort_recipe sort_recipe_with(struct sort_recipe recipe, unsigned twists);
/* With a bottle fewer. */
struct sort_recipe sort_recipe_smaller(struct sort_recipe recipe);
unsigned sort_daily_twists(uint64_t seed);
