/* Which pair of the deck each picture of the table stands for. */
#pragma once

#include "content/deck.h"
#include "games/memory/rules.h"

/* Starts as {0}. */
struct dealt_deck {
    struct deck *chosen;
    struct deck *usual;        /* it makes up the number for a mere folder of pictures */
    uint8_t order[MOST_PAIRS]; /* places in the chosen deck, or past its end in the usual one */
};

/* NULL, or a deck without pairs, stands for the usual one. */
void dealt_deck_use(struct dealt_deck *dealt, struct deck *deck);
void dealt_deck_free(struct dealt_deck *dealt);
/* Chooses pairs at random; with no `random`, takes them in the deck's order. */
void dealt_deck_shuffle(struct dealt_deck *dealt, struct random *random);
/* Moves the pairs whose picture passes `is_wanted` to the front. */
void dealt_deck_prefer(struct dealt_deck *dealt, bool (*is_wanted)(const struct picture *picture));
const struct deck_pair *dealt_deck_pair(const struct dealt_deck *dealt, int picture);

/* How many different pictures a table can have with this deck. Takes NULL. */
int deck_capacity(const struct deck *deck);
