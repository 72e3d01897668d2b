/* Prints the table of ladders for docs/figures.md. */
#include "content/deck_loader.h"
#include "games/2048/solver.h"
#include "games/memory/dealt_deck.h"
#include "games/memory/ladder.h"
#include "unit/support/climbers.h"

#include <stdio.h>
#include <time.h>

enum { DEALS = 400, GAMES_OF_2048 = 100, MOVES_IN_40_MINUTES = 2400 };

static void print_deal(enum ladder ladder, int rung, const struct deck *deck)
{
    if (ladder == MEMORY) {
        printf("| %d, %d ", memory_rung(rung, deck).cards, memory_rung(rung, deck).pictures);
    } else {
        struct sort_rung stage = sort_rung((enum sort_rules)ladder, rung);
        printf("| %d×%d+%d, %d%s ", stage.size.colours, stage.size.capacity, stage.size.spare,
               stage.size.mixing, stage.hides ? ", hidden" : "");
    }
    for (enum level level = LEVEL_TINY; level < LEVEL_CUSTOM; level++)
        if (rung == (ladder == MEMORY ? memory_rung_of(level)
                                      : sort_rung_of((enum sort_rules)ladder, level)))
            printf("**%s** ", level_name(level));
}

static void print_ladders(void)
{
    struct deck *deck = deck_load_builtin(USUAL_DECK);
    float seconds[DEALS];
    float totals[LADDER_COUNT] = {0};
    puts("| Stage | Sort, `free` | Seconds | Sort, `match` | Seconds | Memory | Seconds "
         "|\n|---|---|---|---|---|---|---|");
    for (int rung = 0; rung < RUNGS; rung++) {
        printf("| %d ", rung + 1);
        for (enum ladder ladder = SORT_FREE; ladder < LADDER_COUNT; ladder++) {
            print_deal(ladder, rung, deck);
            climb(CAREFUL, ladder, rung, seconds, DEALS);
            totals[ladder] += seconds[DEALS / 2] + BETWEEN_STAGES;
            printf("| %.0f (%.0f) ", (double)seconds[DEALS / 2], (double)seconds[DEALS * 9 / 10]);
        }
        puts("|");
    }
    printf("| All 30 ");
    for (enum ladder ladder = SORT_FREE; ladder < LADDER_COUNT; ladder++)
        printf("| | %.0f min ", (double)totals[ladder] / 60);
    printf("|\n| Careless, Tiny in a minute ");
    for (enum ladder ladder = SORT_FREE; ladder < LADDER_COUNT; ladder++) {
        int wins = 0;
        climb(CARELESS, ladder, 0, seconds, DEALS);
        for (int seed = 0; seed < DEALS; seed++)
            wins += seconds[seed] <= 60;
        printf("| | %.1f%% ", 100.0 * wins / DEALS);
    }
    puts("|");
    deck_release(deck);
}

/* Returns the highest tile's power. */
static int play_2048(enum climber climber, uint64_t seed)
{
    static struct tile_solver tile_solver;
    struct random random = random_stream(seed, "2048");
    struct tile_grid grid = {.size = 4};
    tiles_spawn(&grid, 2, 10, &random);
    for (int moves = 0; moves < MOVES_IN_40_MINUTES && tiles_can_move(&grid); moves++) {
        int move = random_below(&random, DIRECTION_COUNT);
        tile_solver_start(&tile_solver, &grid, 10);
        while (climber == CAREFUL && !tile_solver_run(&tile_solver, &move))
            continue;
        if (tiles_slide(&grid, (enum direction)move).changed)
            tiles_spawn(&grid, 1, 10, &random);
    }
    return tiles_highest(&grid);
}

static void print_2048(void)
{
    puts("\n| 2048: games of 100 that reach | 64 | 128 | 256 | 512 | 1024 | 2048 | 4096 "
         "|\n|---|---|---|---|---|---|---|---|");
    for (enum climber climber = CARELESS; climber <= CAREFUL; climber++) {
        int reached[HIGHEST_POWER + 1] = {0};
        for (int game = 0; game < GAMES_OF_2048; game++)
            for (int power = play_2048(climber, (uint64_t)game); power > 0; power--)
                reached[power]++;
        printf("| %s ", climber == CAREFUL ? "Careful, in 40 minutes" : "Careless");
        for (int power = 6; power <= 12; power++)
            printf("| %d ", reached[power]);
        puts("|");
    }
}

static void print_slowest_deal(void)
{
    struct solver *solver = solver_create();
    clock_t slowest = 0;
    for (int i = 0; i < 2 * RUNGS * DEALS; i++) {
        struct random random = random_stream((uint64_t)i, "sort");
        struct solution known;
        clock_t start = clock();
        sort_deal(sort_rung((enum sort_rules)(i % 2), i / 2 % RUNGS).size, &random, solver, &known);
        slowest = max_int64(slowest, clock() - start);
    }
    solver_destroy(solver);
    printf("\nThe slowest of %d deals of Sort took %.1f ms.\n", 2 * RUNGS * DEALS,
           1000.0 * (double)slowest / CLOCKS_PER_SEC);
}

int main(void)
{
    print_ladders();
    print_slowest_deal();
    fflush(stdout);
    print_2048();
    return 0;
}
