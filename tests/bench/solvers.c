/* How often 2048's hints win, and how long a slice of their search holds the event loop. */
#include "bench/bench.h"

#include "games/2048/solver.h"

#include <stdio.h>

enum { GAMES = 100, WINNING_POWER = 11, PERCENT_FOURS = 10, SLICES_TIMED = 100000 };

void bench_solvers(void)
{
    static struct tile_solver solver;
    static double slices[SLICES_TIMED];
    int slice_count = 0;
    int wins = 0;
    int moves = 0;
    double start = stopwatch();
    for (int seed = 1; seed <= GAMES; seed++) {
        struct random random = random_stream((uint64_t)seed, "2048");
        struct tile_grid grid = {.size = 4};
        tiles_spawn(&grid, 2, PERCENT_FOURS, &random);
        for (; tiles_highest(&grid) < WINNING_POWER && tiles_can_move(&grid); moves++) {
            int move;
            tile_solver_start(&solver, &grid, PERCENT_FOURS, 0);
            for (bool done = false; !done; slice_count++) {
                double began = stopwatch();
                done = tile_solver_run(&solver, &move);
                slices[slice_count % SLICES_TIMED] = stopwatch() - began;
            }
            tiles_slide(&grid, (enum direction)move);
            tiles_spawn(&grid, 1, PERCENT_FOURS, &random);
        }
        wins += tiles_highest(&grid) >= WINNING_POWER;
    }
    double move_time = (stopwatch() - start) / moves;
    printf("{\"hints_2048\":{\"games\":%d,\"wins\":%d,\"move_ms\":%.3f,\"slice_p99_ms\":%.3f}}\n",
           GAMES, wins, move_time, quantile(slices, min_int(slice_count, SLICES_TIMED), 0.99));
}
