#include "games/sort/stages.h"

#include "games/sort/ladder.h"

#define CURTAINS(count) [TWIST_CURTAIN] = (count)
#define FLOWERS(count) [TWIST_FLOWER] = (count)
#define SHORTS(count) [TWIST_SHORT] = (count)
#define ICE(count) [TWIST_ICE] = (count)
#define HIDDEN [TWIST_HIDDEN] = 1

/* As in a recipe, for the free rules. A lesson's row is for when it is not dealt as one. */
struct row {
    int8_t colours, spare, mixing;
    int8_t counts[TWIST_ROWS];
};

/* clang-format off */
static const struct row rows[RUNGS] = {
    [2] = {3, 2, 4, {CURTAINS(1)}},
    {3, 2, 5, {CURTAINS(1)}},
    {4, 2, 8, {CURTAINS(1)}},
    {5, 2, 11, {CURTAINS(3)}},

    {3, 2, 5, {FLOWERS(1)}},
    {4, 2, 9, {FLOWERS(1)}},
    {4, 2, 10, {FLOWERS(1), CURTAINS(1)}},
    {5, 2, 13, {FLOWERS(2)}},
    {5, 2, 13, {FLOWERS(1), CURTAINS(2)}},
    {6, 3, 17, {FLOWERS(3), CURTAINS(2)}},

    {3, 0, 5, {SHORTS(2)}},
    {4, 0, 10, {SHORTS(2)}},
    {5, 1, 14, {SHORTS(1), FLOWERS(1)}},
    {5, 0, 13, {SHORTS(2), CURTAINS(1)}},
    {6, 0, 15, {SHORTS(2), CURTAINS(1)}},
    {6, 0, 18, {SHORTS(4), CURTAINS(2)}},

    {3, 1, 5, {ICE(1)}},
    {5, 1, 12, {ICE(1)}},
    {5, 1, 14, {ICE(1), SHORTS(1)}},
    {6, 1, 16, {ICE(1), CURTAINS(1)}},
    {6, 1, 17, {ICE(1), FLOWERS(1), SHORTS(1)}},
    {7, 2, 21, {ICE(4)}},

    {3, 1, 5, {HIDDEN}},
    {5, 1, 14, {HIDDEN}},
    {7, 2, 20, {HIDDEN, FLOWERS(2), CURTAINS(1)}},
    {7, 1, 20, {HIDDEN, SHORTS(1)}},
    {7, 1, 20, {HIDDEN, ICE(1), CURTAINS(1)}},
    {8, 1, 23, {HIDDEN, ICE(2), SHORTS(1), FLOWERS(1), CURTAINS(1)}},
};

/* After the last stage, a wave for each land. */
static const struct row endless[RUNGS_A_LAND] = {
    {5, 1, 13, {0}}, {5, 1, 14, {0}}, {6, 1, 16, {0}}, {6, 1, 17, {0}}, {7, 1, 19, {0}},
    {7, 1, 21, {0}},
};
/* clang-format on */

/* A twist counts as so many moves when a stage is compared with a level. */
enum { MOVES_A_TWIST = 2 };
/* More would be thin at 800 by 480. */
enum { MOST_TWISTED_BOTTLES = 10 };

static unsigned pick_twists(int count, struct random *random)
{
    unsigned twists = 0;
    while (__builtin_popcount(twists) < count)
        twists |= twist_bit(1 + random_below(random, LAST_TWIST));
    return twists;
}

static struct sort_recipe recipe_of(struct row row)
{
    struct sort_recipe recipe = {row.colours, row.spare, .mixing = row.mixing};
    for (int twist = 0; twist < TWIST_ROWS; twist++)
        recipe.counts[twist] = row.counts[twist];
    return recipe;
}

struct sort_recipe sort_recipe_with(struct sort_recipe recipe, unsigned twists)
{
    for (int twist = 0; twist < TWIST_ROWS; twist++)
        recipe.counts[twist] =
            (int8_t)(twists & twist_bit(twist) ? max_int(recipe.counts[twist], 1) : 0);
    if (sort_recipe_bottles(&recipe) == recipe.colours)
        recipe.spare = 1;
    return recipe;
}

struct sort_recipe sort_recipe_smaller(struct sort_recipe recipe)
{
    int extra = sort_recipe_bottles(&recipe) - recipe.colours;
    if (extra <= 2 || 2 * extra <= recipe.colours) {
        recipe.mixing = (int8_t)(recipe.mixing - recipe.mixing / recipe.colours);
        recipe.colours--;
    } else if (recipe.counts[TWIST_SHORT] > 1) {
        recipe.counts[TWIST_SHORT]--;
    } else {
        recipe.spare--;
        recipe.counts[TWIST_FLOWER] = (int8_t)min_int(recipe.counts[TWIST_FLOWER], recipe.spare);
    }
    return recipe;
}

static struct sort_recipe free_recipe(int rung)
{
    if (rung < RUNGS)
        return recipe_of(rows[rung]);
    struct random random = random_stream((uint64_t)rung, "stage");
    int place = rung % RUNGS_A_LAND;
    return sort_recipe_with(recipe_of(endless[place]), pick_twists(2 + place / 3, &random));
}

struct sort_recipe sort_stage_recipe(enum sort_rules rules, int rung)
{
    struct sort_recipe recipe = free_recipe(rung);
    recipe.is_symmetric = is_showpiece(rung);
    if (rules == RULES_FREE || rung < 2 * RUNGS_A_LAND)
        return recipe;
    /* The match rules need more room to work in, and can then have another colour. */
    if (recipe.spare < 2 && sort_recipe_bottles(&recipe) < MOST_TWISTED_BOTTLES)
        recipe.spare++;
    if (sort_recipe_bottles(&recipe) < MOST_TWISTED_BOTTLES) {
        recipe.colours++;
        recipe.mixing += TWISTED_CAPACITY - 1;
    }
    return recipe;
}

struct stage sort_stage(enum sort_rules rules, int rung)
{
    struct sort_recipe recipe = sort_stage_recipe(rules, rung);
    struct stage stage = {sort_recipe_twists(&recipe), LEVEL_TINY};
    int moves = recipe.mixing + MOVES_A_TWIST * __builtin_popcount(stage.twists);
    while (stage.level < LEVEL_EXPERT &&
           sort_rung(rules, sort_rung_of(rules, stage.level + 1)).size.mixing <= moves)
        stage.level++;
    return stage;
}

struct sort_recipe sort_daily_recipe(void)
{
    return (struct sort_recipe){5, 1, .mixing = 13};
}

struct sort_recipe sort_recipe_like(struct sort_size size, unsigned twists)
{
    int mixing = size.mixing ? size.mixing : size.colours * (size.capacity - 1) - 1;
    struct sort_recipe recipe = sort_recipe_with(
        (struct sort_recipe){(int8_t)size.colours, (int8_t)size.spare, .mixing = (int8_t)mixing},
        twists);
    recipe.spare = (int8_t)(2 * size.spare + size.colours - sort_recipe_bottles(&recipe));
    return recipe;
}

unsigned sort_daily_twists(uint64_t seed)
{
    struct random random = random_stream(seed, "daily");
    return pick_twists(2, &random);
}
