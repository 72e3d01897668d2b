/* All of Memory's twists, in the order of their bits. */
#pragma once

#include "games/memory/twists/twist.h"

/* NULL past the last. */
const struct twist *memory_twist_at(int index);
/* With stand-ins for those that do not suit the deck. */
unsigned twists_for_deck(unsigned twists, struct deck_terms deck);
struct twist_mix twists_mix(unsigned twists);
