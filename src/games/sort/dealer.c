#include "games/sort/dealer.h"

#include "games/sort/ladder.h"
#include "games/sort/stages.h"
#include "games/sort/view/layout.h"

/* In pixels. A thinner one has no room for its symbol. */
#define THINNEST_UNIT 12.0f

bool sort_fits(int count, int capacity, struct rect area, const struct ui_scale *scale)
{
    struct sort_layout layout = sort_arrange(area, count, capacity, scale);
    return ui_scale_can_touch(scale, layout.cells[0]) && layout.glass.unit >= THINNEST_UNIT;
}

static struct sort_rung plain_rung(const struct sort_settings *settings, struct deal_choice choice,
                                   struct sort_occasion *occasion)
{
    enum sort_rules rules = (enum sort_rules)settings->rules;
    bool is_usual = !sort_has_own_size(settings);
    occasion->on_ladder = choice.rung > 0 || (choice.level == LEVEL_TINY && is_usual);
    occasion->is_warm_up = choice.is_warm_up && is_usual;
    occasion->sets_record =
        !occasion->is_warm_up &&
        (!occasion->on_ladder ||
         (choice.level != LEVEL_CUSTOM && choice.rung == sort_rung_of(rules, choice.level)));
    if (occasion->is_warm_up)
        return sort_warm_up(choice.level);
    return occasion->on_ladder ? sort_rung(rules, min_int(choice.rung, RUNGS - 1))
                               : (struct sort_rung){sort_size_at(settings, choice.level), false};
}

/* Returns the rules by which it can surely be won. */
static enum sort_rules deal_twists(const struct sort_settings *settings, struct deal deal,
                                   struct sort_size plain, struct sort_player player,
                                   struct random *random, struct sort_dealt *dealt)
{
    enum sort_rules rules = (enum sort_rules)settings->rules;
    struct deal_choice choice = deal.choice;
    struct sort_recipe recipe = sort_stage_recipe(rules, choice.rung);
    bool is_stage = !deal.race && sort_recipe_twists(&recipe);
    recipe =
        is_stage ? sort_recipe_with(recipe, choice.twists) : sort_recipe_like(plain, choice.twists);
    if (choice.is_lesson || recipe.colours < FEWEST_TWISTED_COLOURS) {
        dealt->occasion =
            (struct sort_occasion){true, dealt->occasion.is_warm_up, .is_lesson = true};
        dealt->board = sort_deal_lesson(32 - __builtin_clz(choice.twists), random);
        return RULES_BOTH;
    }
    while (is_stage && player.area.w > 0 && recipe.colours > FEWEST_TWISTED_COLOURS &&
           !sort_fits(sort_recipe_bottles(&recipe), TWISTED_CAPACITY, player.area, player.scale))
        recipe = sort_recipe_smaller(recipe);
    /* Until Hard, a player who knows only the phone games' rule can win. */
    bool is_gentle =
        rules == RULES_MATCH || player.pours_onto_same ||
        (is_stage ? choice.rung < sort_rung_of(rules, LEVEL_HARD) : plain.rules == RULES_BOTH);
    dealt->occasion = (struct sort_occasion){true, .is_showpiece = recipe.is_symmetric};
    dealt->board = sort_deal_twisted(recipe, is_gentle ? RULES_BOTH : RULES_FREE, random);
    return dealt->board.rules;
}

/* It has the free rules, and can be won by the match rules' pours too. */
static void deal_daily(unsigned twists, struct random *random, struct sort_dealt *dealt)
{
    dealt->occasion = (struct sort_occasion){.on_ladder = true};
    dealt->board =
        sort_deal_twisted(sort_recipe_with(sort_daily_recipe(), twists), RULES_BOTH, random);
    dealt->board.rules = RULES_FREE;
}

void sort_choose_deal(const struct sort_settings *settings, struct deal deal,
                      struct sort_player player, struct solver *solver, struct sort_dealt *dealt)
{
    struct random random = random_stream(deal.seed, "sort");
    dealt->known.length = 0;
    if (deal.choice.is_daily) {
        deal_daily(deal.choice.twists, &random, dealt);
        return;
    }
    dealt->occasion = (struct sort_occasion){0};
    struct sort_rung plain = plain_rung(settings, deal.choice, &dealt->occasion);
    enum sort_rules wins_by = plain.size.rules;
    if (deal.choice.twists && !sort_has_own_size(settings)) {
        wins_by = deal_twists(settings, deal, plain.size, player, &random, dealt);
    } else {
        dealt->occasion.hides = plain.hides;
        dealt->board = dealt->occasion.is_warm_up
                           ? sort_deal_short(plain.size, &random)
                           : sort_deal(plain.size, &random, solver, &dealt->known);
    }
    dealt->board.rules = player.pours_onto_same && wins_by == RULES_BOTH
                             ? RULES_MATCH
                             : (enum sort_rules)settings->rules;
}
