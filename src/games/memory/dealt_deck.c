#include "games/memory/dealt_deck.h"

#include "content/deck_loader.h"

_Static_assert((int)MOST_PICTURES <= (int)MOST_PAIRS && MOST_PAIRS <= UINT8_MAX,
               "a place is a byte");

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

/* Two cards that say the same must match, so the first of each group come first. */
static void put_repeats_last(struct dealt_deck *dealt)
{
    bool has_come[MOST_PAIRS] = {0};
    for (int i = 0, kept = 0; i < dealt->chosen->count; i++) {
        uint8_t place = dealt->order[i];
        int group = dealt->chosen->pairs[place].group;
        if (has_come[group])
            continue;
        has_come[group] = true;
        dealt->order[i] = dealt->order[kept];
        dealt->order[kept++] = place;
    }
}

void dealt_deck_shuffle(struct dealt_deck *dealt, struct random *random)
{
    for (int i = 0; i < MOST_PAIRS; i++)
        dealt->order[i] = (uint8_t)i;
    /* The folder's own pairs come first, then its subfolders', then the usual deck's. */
    int own = dealt->chosen->own_count;
    int count = dealt->chosen->count;
    if (random) {
        random_shuffle(random, dealt->order, own);
        random_shuffle(random, dealt->order + own, count - own);
        random_shuffle(random, dealt->order + count, max_int(MOST_PICTURES - count, 0));
    }
    put_repeats_last(dealt);
}

void dealt_deck_prefer(struct dealt_deck *dealt, bool (*is_wanted)(const struct picture *picture))
{
    for (int i = 0, kept = 0; i < dealt->chosen->count; i++) {
        uint8_t place = dealt->order[i];
        if (!is_wanted(dealt->chosen->pairs[place].pictures[0]))
            continue;
        dealt->order[i] = dealt->order[kept];
        dealt->order[kept++] = place;
    }
}

const struct deck_pair *dealt_deck_pair(const struct dealt_deck *dealt, int picture)
{
    int place = dealt->order[picture];
    return &(place < dealt->chosen->count ? dealt->chosen : dealt->usual)->pairs[place];
}

int deck_capacity(const struct deck *deck)
{
    return deck && deck->file && deck->count > 0 ? min_int(deck->group_count, MOST_PICTURES)
                                                 : MOST_PICTURES;
}
