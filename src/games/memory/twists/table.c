#include "games/memory/twists/table.h"

extern const struct memory_twist peek_twist, shadows_twist, fireflies_twist, swap_twist, dots_twist,
    sums_twist, triples_twist;

static const struct memory_twist *const table[TWIST_COUNT] = {
    &peek_twist, &shadows_twist, &fireflies_twist, &swap_twist,
    &dots_twist, &sums_twist,    &triples_twist};

const struct twist *memory_twist_at(int index)
{
    return index < TWIST_COUNT ? &table[index]->twist : NULL;
}

unsigned twists_for_deck(unsigned twists, struct deck_terms deck)
{
    unsigned suited = 0;
    for (int i = 0; i < TWIST_COUNT; i++)
        if (twists >> i & 1)
            suited |= !table[i]->suits || table[i]->suits(deck) ? 1u << i : table[i]->stand_in;
    return suited;
}

static void add(struct twist_mix *mix, const struct memory_twist *twist)
{
    mix->items[mix->count++] = twist;
    mix->set_size = max_int(mix->set_size, twist->set_size);
    if (twist->most_sets)
        mix->most_sets = min_int(mix->most_sets, twist->most_sets);
    if (twist->face) {
        mix->faces[0] = twist->first_face;
        mix->faces[++mix->unlike] = twist->face;
    }
    if (twist->emblem)
        mix->emblem = twist->emblem;
    /* What makes a set is the first thing to know. */
    if (twist->face || twist->set_size || mix->unlike == 0)
        mix->goal = twist->goal;
    mix->strain += (float)twist->strain / 100;
}

/* A player can keep only so many cards in mind, so two helps are little better than one. */
static float misses_allowed(const struct twist_mix *mix, int star)
{
    float factor = 1;
    int help = 0;
    FOR_EACH_TWIST (twist, mix) {
        factor *= 1 + (float)max_int((*twist)->more_misses[star], 0) / 100;
        help = min_int(help, (*twist)->more_misses[star]);
    }
    return factor * (1 + (float)help / 100);
}

struct twist_mix twists_mix(unsigned twists)
{
    struct twist_mix mix = {.set_size = 2, .most_sets = MOST_PICTURES, .strain = 1};
    for (int i = 0; i < TWIST_COUNT; i++) {
        /* A shadow cannot be matched with a number. */
        bool clashes = table[i]->face && mix.unlike > 0 && table[i]->first_face != mix.faces[0];
        if (twists >> i & 1 && !clashes) {
            mix.bits |= 1u << i;
            add(&mix, table[i]);
        }
    }
    for (int star = 0; star < 2; star++)
        mix.misses[star] = misses_allowed(&mix, star);
    return mix;
}
