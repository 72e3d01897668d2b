#include "games/memory/plan.h"

#include "games/memory/dealt_deck.h"
#include "games/memory/ladder.h"
#include "games/memory/stages.h"
#include "games/memory/twists/table.h"

/* A smaller screen does not make a stage smaller than this. */
enum { FEWEST_CARDS = 8 };

bool deck_suits_daily(const struct deck *deck)
{
    return !deck || (!deck_has_unlike_pairs(deck) && deck_capacity(deck) >= DAILY_CARDS / 2);
}

bool memory_cards_fit(int cards, int players, const struct deck *deck, struct rect area,
                      const struct ui_scale *scale)
{
    struct grid_needs needs = {cards, deck_shape(deck), players,
                               .caption_length = deck_longest_caption(deck)};
    struct card_grid grid = grid_arrange(area, needs, scale);
    return grid_can_touch(&grid, scale);
}

static struct memory_size plain_size(struct deal deal, struct dealer dealer)
{
    if (deal.choice.is_warm_up && !memory_has_own_size(dealer.settings))
        return memory_size_with(memory_warm_up, dealer.deck);
    return deal.choice.rung > 0 ? memory_rung(min_int(deal.choice.rung, RUNGS - 1), dealer.deck)
                                : memory_size_with(dealer.level_size, dealer.deck);
}

/* Each set has a picture of its own. */
static struct memory_size size_of_sets(int sets, const struct twist_mix *twists,
                                       const struct deck *deck)
{
    sets = min_int(clamp_int(sets, 2, twists->most_sets), deck_capacity(deck));
    return (struct memory_size){sets * twists->set_size, sets};
}

/* The plain size, or where pictures may not repeat, one that is about as hard. */
static struct memory_size race_size(struct memory_size plain, const struct twist_mix *twists,
                                    const struct deck *deck)
{
    if (twists->unlike == 0 && twists->set_size == 2)
        return plain;
    int pairs = min_int(memory_pairs_as_hard(plain), plain.cards / 2);
    return size_of_sets(2 * pairs / twists->set_size, twists, deck);
}

static struct memory_size stage_size(int cards, struct deal deal, const struct twist_mix *twists,
                                     struct dealer dealer)
{
    const struct game_host *host = dealer.host;
    struct memory_size size = size_of_sets(cards / twists->set_size, twists, dealer.deck);
    /* No board has been laid out before a seat's first deal. */
    while (host->area.w > 0 && size.cards - twists->set_size >= FEWEST_CARDS &&
           !memory_cards_fit(size.cards, memory_player_count(deal), dealer.deck, host->area,
                             host->scale))
        size = size_of_sets(size.pictures - 1, twists, dealer.deck);
    return size;
}

struct deal_plan memory_plan(struct deal deal, struct dealer dealer)
{
    struct deal_choice choice = deal.choice;
    if (!choice.is_daily)
        choice.twists =
            memory_has_own_size(dealer.settings) ? 0 : twists_for_deck(choice.twists, dealer.terms);
    struct deal_plan plan = {plain_size(deal, dealer), .twists = twists_mix(choice.twists)};
    const struct twist_mix *twists = &plan.twists;
    if (choice.is_daily) {
        plan.size = size_of_sets(DAILY_CARDS / twists->set_size, twists, NULL);
    } else if (twists->count == 0) {
        return plan;
    } else if (choice.is_lesson) {
        plan.size = size_of_sets(twists->items[0]->lesson_sets, twists, dealer.deck);
    } else if (deal.race || choice.rung == 0) {
        plan.size = race_size(plan.size, twists, dealer.deck);
    } else {
        struct memory_stage stage = memory_stage_at(choice.rung);
        plan.size = stage_size(stage.cards, deal, twists, dealer);
        plan.pattern = stage.pattern;
    }
    return plan;
}
