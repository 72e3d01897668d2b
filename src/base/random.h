/* SplitMix64: our own generator, so that a seed means the same game on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* One seed gives unrelated sequences under different names. */
struct random random_stream(uint64_t seed, const char *name);
uint64_t random_next(struct random *random);
/* Even over 0 to `bound` - 1. */
int random_below(struct random *random, int bound);
float random_between(struct random *random, float low, float high);
void random_shuffle(struct random *random, uint8_t *items, int count);
