/* A round of Memory with no kiosk around it, and simulated players for it. */
#pragma once

#include "games/memory/plan.h"
#include "games/memory/round.h"
#include "unit/support/climbers.h"

struct memory_bench {
    struct context context;
    struct outbox outbox;
    struct game_host host;
    struct round round;
};

/* At 800 × 480, with the usual deck. */
struct memory_bench *memory_bench_create(void);
void memory_bench_destroy(struct memory_bench *bench);
struct deal_plan memory_bench_plan(const struct memory_bench *bench, struct deal deal);
void memory_bench_deal(struct memory_bench *bench, struct deal deal, struct deal_plan plan,
                       int forgetfulness);
void memory_bench_wait(struct memory_bench *bench, msec duration);

/* Returns the seconds that it took, or PATIENCE. */
float memory_bench_play(struct memory_bench *bench, struct deal deal, struct deal_plan plan,
                        enum climber climber);
/* What the shell deals on that rung to a player who has climbed all before it. */
struct deal_choice memory_stage_choice(int rung);
