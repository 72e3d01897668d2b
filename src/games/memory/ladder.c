#include "games/memory/ladder.h"

#include "content/deck_loader.h"
#include "games/memory/dealt_deck.h"

enum { STAGES_A_DECK = 3, SEA_PICTURES = 16 };

const struct memory_size memory_warm_up = {4, 2};

/* clang-format off */
static const struct memory_size ladder[RUNGS] = {
    {6, 3}, {8, 3},
    /* Easy */
    {8, 4}, {10, 4}, {12, 4}, {16, 4}, {18, 4},
    /* Medium */
    {20, 4}, {20, 6}, {20, 8},
    /* Hard */
    {20, 10}, {24, 10}, {24, 12}, {28, 12}, {28, 14},
    /* Expert */
    {30, 15}, {32, 16}, {36, 16}, {36, 17}, {36, 18}, {40, 18}, {40, 19}, {40, 20},
    {42, 20}, {42, 21}, {48, 20}, {48, 21}, {48, 22}, {48, 23}, {48, 24},
};
/* clang-format on */

int memory_rung_of(enum level level)
{
    static const int rungs[LEVEL_CUSTOM] = {0, 2, 7, 10, 15};
    return rungs[level];
}

int memory_rung_as_hard(struct memory_size size)
{
    int rung = 0;
    while (rung < RUNGS &&
           (ladder[rung].cards < size.cards || ladder[rung].pictures < size.pictures))
        rung++;
    return rung;
}

/* From four pairs at Easy to six at Medium, and then as many as there would be pictures. */
int memory_pairs_as_hard(struct memory_size size)
{
    return max_int(size.pictures, (size.cards + 16) / 6);
}

struct memory_size memory_rung(int rung, const struct deck *deck)
{
    struct memory_size size = ladder[rung];
    if (!deck_has_unlike_pairs(deck) && size.pictures <= deck_capacity(deck))
        return size;
    int pairs = min_int(memory_pairs_as_hard(size), deck_capacity(deck));
    return (struct memory_size){2 * pairs, pairs};
}

const char *memory_deck_at(int stage, int pictures)
{
    static const char *const decks[] = {USUAL_DECK, "food", "vehicles", "sea"};
    return decks[(stage - 1) / STAGES_A_DECK % (COUNT(decks) - (pictures > SEA_PICTURES))];
}
