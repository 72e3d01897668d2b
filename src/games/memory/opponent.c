#include "games/memory/opponent.h"

/* In percent, on top of its forgetfulness. */
enum { SWAP_CONFUSION = 15 };

void opponent_start(struct opponent *opponent, const struct memory_table *table, bool backs_differ,
                    int forgetfulness, uint64_t seed)
{
    *opponent = (struct opponent){table->count, table->set_size, .forgetfulness = forgetfulness,
                                  .random = random_stream(seed, "opponent")};
    for (int card = 0; card < table->count; card++) {
        opponent->beliefs[card] = table->cards[card] == GAP ? GAP : UNSEEN;
        opponent->backs[card] = backs_differ ? table->faces[card] : 0;
        opponent->set_backs[opponent->backs[card]] += table->cards[card] != GAP;
    }
    for (int back = 0; back < LARGEST_SET; back++)
        opponent->set_backs[back] /= max_int(memory_cards_left(table) / table->set_size, 1);
}

void opponent_see(struct opponent *opponent, int card, int picture)
{
    opponent->beliefs[card] = (uint8_t)picture;
}

void opponent_glimpse(struct opponent *opponent, const struct memory_table *table, uint64_t cards)
{
    /* From two cards for one who forgets all, to eight for one who forgets nothing. */
    int attention = 100 - opponent->forgetfulness;
    int chance = (200 + 6 * attention * attention / 100) / max_int(__builtin_popcountll(cards), 1);
    for (int card = 0; card < opponent->count; card++)
        if (cards & card_bit(card) && random_below(&opponent->random, 100) < chance)
            opponent_see(opponent, card, table->cards[card]);
}

void opponent_watch_swap(struct opponent *opponent, int a, int b)
{
    const struct opponent old = *opponent;
    bool is_lost = random_below(&opponent->random, 100) < old.forgetfulness / 2 + SWAP_CONFUSION;
    opponent->beliefs[a] = is_lost ? UNSEEN : old.beliefs[b];
    opponent->beliefs[b] = is_lost ? UNSEEN : old.beliefs[a];
    opponent->backs[a] = old.backs[b];
    opponent->backs[b] = old.backs[a];
}

void opponent_end_turn(struct opponent *opponent)
{
    for (int card = 0; card < opponent->count; card++)
        if (opponent->beliefs[card] != GAP &&
            random_below(&opponent->random, 100) < opponent->forgetfulness)
            opponent->beliefs[card] = UNSEEN;
}

/* With `card` itself; none if it is unseen. */
static uint64_t known_set(const struct opponent *opponent, int card)
{
    uint64_t set = 0;
    for (int other = 0; other < opponent->count && opponent->beliefs[card] < UNSEEN; other++)
        set |= opponent->beliefs[other] == opponent->beliefs[card] ? card_bit(other) : 0;
    return set;
}

int opponent_choose(struct opponent *opponent, const int *up, int up_count)
{
    uint64_t chosen = 0;
    int backs_up[LARGEST_SET] = {0};
    for (int i = 0; i < up_count; i++) {
        chosen |= card_bit(up[i]);
        backs_up[opponent->backs[up[i]]]++;
    }
    uint64_t partners = up_count > 0 ? known_set(opponent, up[0]) & ~chosen : 0;
    if (partners)
        return __builtin_ctzll(partners);
    int unseen[MOST_CARDS];
    int count = 0;
    for (int card = 0; card < opponent->count; card++) {
        if (up_count == 0 && __builtin_popcountll(known_set(opponent, card)) >= opponent->set_size)
            return card;
        int back = opponent->backs[card];
        if (opponent->beliefs[card] == UNSEEN && !(chosen & card_bit(card)) &&
            backs_up[back] < opponent->set_backs[back])
            unseen[count++] = card;
    }
    return count > 0 ? unseen[random_below(&opponent->random, count)] : NO_CARD;
}
