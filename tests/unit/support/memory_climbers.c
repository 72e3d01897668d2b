#include "content/deck_loader.h"
#include "games/memory/dealt_deck.h"
#include "games/memory/ladder.h"
#include "games/memory/opponent.h"
#include "unit/support/climbers.h"

static const float turn_seconds[] = {[WEAK] = 3.5f, [STRONG] = 3};
static const int forgetfulness[] = {[WEAK] = 50, [STRONG] = 5};

float climb_memory(struct attempt attempt)
{
    struct deck *deck = deck_load_builtin(USUAL_DECK);
    struct random random = random_stream(attempt.seed, "memory");
    struct memory_size size = memory_rung(attempt.rung, deck);
    deck_release(deck);
    struct memory_table table = memory_deal(size.cards, size.pictures, 1, &random);
    struct opponent mind;
    opponent_start(&mind, table.count, forgetfulness[attempt.climber], attempt.seed);
    while (memory_cards_left(&table) > 0) {
        int cards[2];
        for (int i = 0; i < 2; i++) {
            cards[i] = opponent_choose(&mind, i ? cards[0] : NO_CARD);
            memory_turn(&table, cards[i]);
            opponent_see(&mind, cards[i], table.cards[cards[i]]);
        }
        memory_settle(&table);
        for (int i = 0; i < 2; i++)
            opponent_see(&mind, cards[i], table.cards[cards[i]]);
        opponent_end_turn(&mind);
    }
    return min_float((float)table.turns * turn_seconds[attempt.climber], PATIENCE);
}
