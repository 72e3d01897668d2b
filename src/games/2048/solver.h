/* Chooses a move by expectimax, a bounded amount of work at a time. It gets the grid and the odds
 * of a four, never the random state, so it cannot see coming tiles. */
#pragma once

#include "games/2048/rules.h"

enum { NO_MOVE = -1, MEMO_BITS = 12 };

/* A row or column, a byte a cell. */
struct line_memo {
    uint64_t line, slid[2]; /* to its start and to its end */
    int32_t worth;
    uint8_t joins[2], held; /* a bit for each cell where a slide joins two, and where ice is */
};

struct board_memo {
    uint64_t key;
    int64_t outcome;
};

/* Starts as {0}. */
struct tile_solver {
    int size, percent_fours, goal, depth;
    struct tile_grid grid;
    int next_branch; /* counts through each first move, empty cell and new tile */
    int64_t totals[DIRECTION_COUNT];
    int work;
    struct line_memo lines[1 << MEMO_BITS];
    struct board_memo boards[1 << MEMO_BITS];
};

/* With a `goal` of 0 it keeps the tiles in order, to last. Where rainbows come, order would shield
 * the largest tile from them, so give it the power of two to hurry to. */
void tile_solver_start(struct tile_solver *solver, const struct tile_grid *grid, int percent_fours,
                       int goal);
/* Does one slice. Returns true when `*move` has an enum direction, or NO_MOVE. */
bool tile_solver_run(struct tile_solver *solver, int *move);
