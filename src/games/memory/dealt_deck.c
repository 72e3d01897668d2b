#include "games/memory/dealt_deck.h"

#include "content/deck_loader.h"

_Static_assert((int)MOST_PAIRS == (int)MOST_PICTURES, "every letter needs a pair");

void dealt_deck_use(struct dealt_deck *dealt, struct deck *deck)
{
    if (!dealt->usual)
        dealt->usual = deck_load_builtin(USUAL_DECK);
    struct deck *chosen = deck_hold(deck && deck->count > 0 ? deck : dealt->usual);
    deck_release(dealt->chosen);
    dealt->chosen = chosen;
}

void dealt_deck_free(struct dealt_deck *dealt)
{
    deck_release(dealt->chosen);
    deck_release(dealt->usual);
}

void dealt_deck_shuffle(struct dealt_deck *dealt, struct random *random)
{
    for (int i = 0; i < MOST_PICTURES; i++)
        dealt->order[i] = (uint8_t)i;
    if (!random)
        return;
    /* The folder's own pairs come first, then its subfolders', then the usual deck's. */
    int own = dealt->chosen->own_count;
    int count = dealt->chosen->count;
    random_shuffle(random, dealt->order, own);
    random_shuffle(random, dealt->order + own, count - own);
    random_shuffle(random, dealt->order + count, MOST_PICTURES - count);
}

const struct deck_pair *dealt_deck_pair(const struct dealt_deck *dealt, int picture)
{
    int place = dealt->order[picture];
    return &(place < dealt->chosen->count ? dealt->chosen : dealt->usual)->pairs[place];
}

int deck_capacity(const struct deck *deck)
{
    return deck && deck->file && deck->count > 0 ? deck->count : MOST_PICTURES;
}
