/* A twist is one row, with all that it changes. Every field but the first two is optional. */
#pragma once

#include "games/memory/view/faces.h"
#include "games/stage.h"

struct round;

enum {
    TWIST_PEEK = 1 << 0,
    TWIST_SHADOWS = 1 << 1,
    TWIST_FIREFLIES = 1 << 2,
    TWIST_SWAP = 1 << 3,
    TWIST_DOTS = 1 << 4,
    TWIST_SUMS = 1 << 5,
    TWIST_TRIPLES = 1 << 6,
    TWIST_COUNT = 7
};

/* What a twist may need to know of the deck. */
struct deck_terms {
    bool is_named; /* by the operator */
    bool is_own;   /* the operator's folder */
    bool has_unlike_pairs;
};

struct memory_twist {
    struct twist twist;
    const char *goal; /* a string's key */

    /* The deal. */
    bool (*suits)(struct deck_terms deck);
    unsigned stand_in; /* where it does not; that one must suit any deck */
    int set_size, most_sets, lesson_sets;
    bool (*likes)(const struct picture *picture);

    /* The look. One card of each set has `face`, and turns into `first_face` when it is found. */
    const struct face_kind *face, *first_face;
    emblem_painter *emblem;
    void (*draw_under)(const struct round *round, struct scene *scene);
    void (*draw_over)(const struct round *round, struct scene *scene);

    /* The rule, which also keeps the opponent and a listener informed. */
    void (*begin)(struct round *round);
    void (*after_card)(struct round *round, int card);
    void (*after_match)(struct round *round);
    void (*after_miss)(struct round *round);

    int strain; /* how much sooner the robot forgets its cards, in percent */
    /* How many more turns may miss, in percent, for three stars and for two. test_memory_twists
     * holds these to the simulated players. */
    int more_misses[2];
};

/* The twists of one deal, and what they add up to. */
struct twist_mix {
    unsigned bits;
    const struct memory_twist *items[TWIST_COUNT];
    int count;
    int set_size, most_sets;
    const struct face_kind *faces[LARGEST_SET];
    int unlike; /* how many of `faces` follow the first */
    emblem_painter *emblem;
    const char *goal;
    float strain, misses[2]; /* factors */
};

#define FOR_EACH_TWIST(name, mix)                                                                  \
    for (const struct memory_twist *const *(name) = (mix)->items;                                  \
         (name) < (mix)->items + (mix)->count; (name)++)
