/* The journey's plain deals, from Tiny on. `make ladders` measures them. */
#pragma once

#include "games/memory/settings.h"

extern const struct memory_size memory_warm_up;

/* With a deck that cannot repeat its pictures, or has too few, it is a size about as hard. */
struct memory_size memory_rung(int rung, const struct deck *deck);
/* So many pairs that all differ are about as hard. */
int memory_pairs_as_hard(struct memory_size size);
int memory_rung_of(enum level level);
/* The first that is at least as large, or RUNGS. */
int memory_rung_as_hard(struct memory_size size);
/* The name of a built-in deck that has so many pictures. It changes every few stages. */
const char *memory_deck_at(int stage, int pictures);
