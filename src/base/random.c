#include "base/random.h"

#include "base/hash.h"
#include "base/util.h"

struct random random_stream(uint64_t seed, const char *name)
{
    struct random random = {seed};
    random.state = random_next(&random);
    for (; *name; name++)
        random.state = hash_mix(random.state, (unsigned char)*name);
    return random;
}

uint64_t random_next(struct random *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
}

int random_below(struct random *random, int bound)
{
    /* The remainder's bias is under bound / 2^64: no count of games could show it. */
    return (int)(random_next(random) % (uint64_t)bound);
}

float random_between(struct random *random, float low, float high)
{
    return lerp(low, high, (float)(random_next(random) >> 40) / (1 << 24));
}

void random_shuffle(struct random *random, uint8_t *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        uint8_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}
