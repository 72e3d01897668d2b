/* The decks that come with the program, as code points of the picture font. */
#pragma once

#include <stdint.h>

enum { DECK_PICTURES = 26 };

struct builtin_deck {
    const char *name;
    uint32_t pictures[DECK_PICTURES];
};

/* NULL if no deck has this name. */
const struct builtin_deck *builtin_deck_find(const char *name);
