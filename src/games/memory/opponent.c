#include "games/memory/opponent.h"

#include <string.h>

void opponent_start(struct opponent *opponent, int count, int forgetfulness, uint64_t seed)
{
    *opponent = (struct opponent){count, {0}, forgetfulness, random_stream(seed, "opponent")};
    memset(opponent->beliefs, UNSEEN, sizeof(opponent->beliefs));
}

void opponent_see(struct opponent *opponent, int card, int picture)
{
    opponent->beliefs[card] = (uint8_t)picture;
}

void opponent_end_turn(struct opponent *opponent)
{
    for (int card = 0; card < opponent->count; card++)
        if (opponent->beliefs[card] != GAP &&
            random_below(&opponent->random, 100) < opponent->forgetfulness)
            opponent->beliefs[card] = UNSEEN;
}

static int known_partner(const struct opponent *opponent, int card)
{
    for (int other = 0; other < opponent->count && opponent->beliefs[card] < UNSEEN; other++)
        if (other != card && opponent->beliefs[other] == opponent->beliefs[card])
            return other;
    return NO_CARD;
}

int opponent_choose(struct opponent *opponent, int first)
{
    if (first != NO_CARD && known_partner(opponent, first) != NO_CARD)
        return known_partner(opponent, first);
    int unseen[MOST_CARDS];
    int count = 0;
    for (int card = 0; card < opponent->count; card++) {
        if (first == NO_CARD && known_partner(opponent, card) != NO_CARD)
            return card;
        if (opponent->beliefs[card] == UNSEEN && card != first)
            unseen[count++] = card;
    }
    return count > 0 ? unseen[random_below(&opponent->random, count)] : NO_CARD;
}
