#include "games/2048/puzzle.h"

#include "base/hash.h"

enum { FAILURES = 1024, DEPTH_MASK = 63, HOPELESS = DEPTH_MASK + 1 };

struct search {
    int goal, work, most_work;
    /* A board's hash, with the most moves that were not enough for it in the low bits. */
    uint64_t failures[FAILURES];
};

/* A move raises a tile by one power at most, so the smallest tile that is needed sets a bound. */
static int moves_at_least(const struct tile_grid *grid, int goal)
{
    uint8_t counts[HIGHEST_POWER + 1] = {0};
    int needed = goal;
    for (int cell = 0; cell < grid->size * grid->size; cell++) {
        int twist = piece_twist(grid->cells[cell]);
        counts[piece_power(grid->cells[cell])]++;
        needed -= twist >= 0 && tile_twists[twist].doubles;
    }
    int64_t missing = (int64_t)1 << max_int(needed, 0);
    for (int power = goal; power > 0; power--) {
        missing -= (int64_t)counts[power] << power;
        if (missing <= 0)
            return max_int(goal - power, 1);
    }
    return HOPELESS;
}

/* The first move of a way that takes `moves` or fewer, or DIRECTION_COUNT. */
static enum direction find_way(struct search *search, const struct tile_grid *grid, int moves)
{
    if (moves_at_least(grid, search->goal) > moves || search->work >= search->most_work)
        return DIRECTION_COUNT;
    uint64_t hash = hash_bytes(0, grid->cells, (size_t)grid->size * (size_t)grid->size);
    uint64_t *failure = &search->failures[(hash >> 32) % FAILURES];
    hash &= ~(uint64_t)DEPTH_MASK;
    if ((*failure & ~(uint64_t)DEPTH_MASK) == hash && (int)(*failure & DEPTH_MASK) >= moves)
        return DIRECTION_COUNT;
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
        struct tile_grid after = *grid;
        struct tile_slide slide = tiles_slide(&after, way);
        search->work++;
        if (slide.changed && ((slide.merged && tiles_highest(&after) >= search->goal) ||
                              find_way(search, &after, moves - 1) < DIRECTION_COUNT))
            return way;
    }
    *failure = hash | (uint64_t)moves;
    return DIRECTION_COUNT;
}

struct tile_solution tiles_solve(const struct tile_grid *grid, int goal, int most_moves,
                                 int most_work)
{
    struct search search = {goal, .most_work = most_work};
    for (int moves = 1; moves <= most_moves; moves++) {
        enum direction way = find_way(&search, grid, moves);
        if (way < DIRECTION_COUNT)
            return (struct tile_solution){moves, way, search.work};
    }
    return (struct tile_solution){-1, .work = search.work};
}
