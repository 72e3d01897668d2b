#include "games/memory/stages.h"

#include "games/memory/twists/twist.h"

enum {
    PEEK = TWIST_PEEK,
    SHADOWS = TWIST_SHADOWS,
    FIREFLIES = TWIST_FIREFLIES,
    SWAP = TWIST_SWAP,
    DOTS = TWIST_DOTS,
    SUMS = TWIST_SUMS,
    TRIPLES = TWIST_TRIPLES
};

/* clang-format off */
static const struct pattern heart = {{"XX XX",
                                      "XXXXX",
                                       "XoX",
                                        "X"}};
static const struct pattern butterfly = {{"XX   XX",
                                          "XXXoXXX",
                                           "XXoXX",
                                           "XX XX"}};
static const struct pattern fish = {{"X  XXX ",
                                     "XXXXXoX",
                                     "XXXXXX ",
                                     "X  XXX "}};
static const struct pattern steamer = {{  "X X",
                                         "XXoXX",
                                        "XXXXXXX",
                                         "XXXXX"}};
static const struct pattern crown = {{"X  X  X",
                                      "XX X XX",
                                      "XXXoXXX",
                                      "XXXXXXX"}};

/* The first with each twist is its lesson, and has this size only when it is played in company. */
static const struct memory_stage stages[RUNGS] = {
    {{0, LEVEL_TINY}, 6, NULL},
    {{0, LEVEL_TINY}, 8, NULL},
    {{PEEK, LEVEL_EASY}, 8, NULL},
    {{PEEK, LEVEL_EASY}, 8, NULL},
    {{PEEK, LEVEL_EASY}, 10, NULL},
    {{PEEK, LEVEL_EASY}, 12, &heart},

    {{SHADOWS, LEVEL_EASY}, 8, NULL},
    {{SHADOWS, LEVEL_MEDIUM}, 12, NULL},
    {{SHADOWS | PEEK, LEVEL_MEDIUM}, 16, NULL},
    {{FIREFLIES, LEVEL_MEDIUM}, 12, NULL},
    {{FIREFLIES, LEVEL_MEDIUM}, 16, NULL},
    {{SHADOWS | FIREFLIES, LEVEL_MEDIUM}, 18, &butterfly},

    {{SWAP, LEVEL_MEDIUM}, 12, NULL},
    {{SWAP, LEVEL_MEDIUM}, 12, NULL},
    {{SWAP | PEEK, LEVEL_MEDIUM}, 16, NULL},
    {{SWAP | SHADOWS, LEVEL_HARD}, 16, NULL},
    {{SWAP | FIREFLIES, LEVEL_HARD}, 20, NULL},
    {{SWAP | SHADOWS | PEEK, LEVEL_HARD}, 20, &fish},

    {{DOTS, LEVEL_HARD}, 12, NULL},
    {{DOTS, LEVEL_HARD}, 16, NULL},
    {{DOTS | SWAP | FIREFLIES, LEVEL_HARD}, 18, NULL},
    {{SUMS, LEVEL_HARD}, 12, NULL},
    {{SUMS | PEEK, LEVEL_HARD}, 18, NULL},
    {{DOTS | SUMS, LEVEL_HARD}, 18, &steamer},

    {{TRIPLES, LEVEL_HARD}, 12, NULL},
    {{TRIPLES, LEVEL_HARD}, 12, NULL},
    {{TRIPLES | SHADOWS | PEEK, LEVEL_EXPERT}, 15, NULL},
    {{TRIPLES | DOTS | SUMS, LEVEL_EXPERT}, 15, NULL},
    {{TRIPLES | SWAP | FIREFLIES, LEVEL_EXPERT}, 18, NULL},
    {{TRIPLES | SHADOWS | FIREFLIES | PEEK, LEVEL_EXPERT}, 21, &crown},
};
/* clang-format on */

/* Each run of six grows, and ends in a land's pattern. */
static struct memory_stage mixed_stage(int rung)
{
    static const unsigned faces[] = {0, 0, SHADOWS, SHADOWS, DOTS, SUMS, DOTS | SUMS};
    static const unsigned events[] = {PEEK,        FIREFLIES,        SWAP,
                                      PEEK | SWAP, PEEK | FIREFLIES, FIREFLIES | SWAP};
    static const int cards[RUNGS_A_LAND - 1] = {12, 16, 18, 18, 20};
    struct random random = random_stream((uint64_t)rung, "stage");
    int step = rung % RUNGS_A_LAND;
    struct memory_stage stage = stages[land_of(rung) * RUNGS_A_LAND + step];
    if (!stage.pattern)
        stage.cards = cards[step];
    stage.stage = (struct stage){faces[random_below(&random, COUNT(faces))], LEVEL_EXPERT};
    stage.stage.twists |= events[random_below(&random, COUNT(events))];
    if (stage.cards % 3 == 0 &&
        (stage.cards % 2 || stage.pattern == &heart || random_below(&random, 2)))
        stage.stage.twists |= TRIPLES;
    return stage;
}

struct memory_stage memory_stage_at(int rung)
{
    return rung < RUNGS ? stages[rung] : mixed_stage(rung);
}

unsigned memory_daily_twists(uint64_t seed)
{
    static const unsigned mixes[] = {PEEK, SWAP, PEEK | SWAP, PEEK | TRIPLES, TRIPLES};
    struct random random = random_stream(seed, "daily");
    return mixes[random_below(&random, COUNT(mixes))];
}
