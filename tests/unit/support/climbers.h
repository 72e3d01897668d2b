/* Simulated players, by which the journey's ladders are tuned. docs/figures.md has the method. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum climber { WEAK, MIDDLING, STRONG, CLIMBERS };

/* In seconds. */
enum { BETWEEN_STAGES = 6, PATIENCE = 20 * 60 };

struct attempt {
    enum climber climber;
    int rung;
    bool has_twists; /* the stage's own, and its lesson where it brings one */
    uint64_t seed;
};

/* Plays one deal, and gives the seconds that it took; PATIENCE if it gave up. */
typedef float climbing(struct attempt attempt);

climbing climb_sort_free, climb_sort_match, climb_memory, climb_tiles;

/* Plays `count` seeds, and gives the time that each took, shortest first. */
void climb(climbing *ladder, struct attempt attempt, float *seconds, int count);
