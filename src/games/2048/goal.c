#include "games/2048/goal.h"

void tile_goal_move_on(struct tile_goal *goal)
{
    if (goal->peak >= goal->power && goal->peak < HIGHEST_POWER)
        *goal =
            (struct tile_goal){goal->peak + 1, goal->peak, goal->peak, .passed = goal->passed + 1};
}

int tile_goal_stars(const struct tile_goal *goal)
{
    return goal->peak >= goal->power
               ? 3
               : max_int(goal->peak - max_int(goal->start, goal->power - 3), 0);
}

/* The sum of the numbers, as a share of the target. */
static float share_of(const struct tile_grid *grid, int target)
{
    float sum = 0;
    for (int i = 0; i < grid->size * grid->size; i++)
        sum += piece_power(grid->cells[i]) ? ldexpf(1, piece_power(grid->cells[i]) - target) : 0;
    return clamp_unit(sum);
}

/* Half of it is for having the numbers on the board, and half for joining them. */
float tiles_progress(const struct tile_grid *grid, int target)
{
    return (share_of(grid, target) + clamp_unit(ldexpf(1, tiles_highest(grid) - target))) / 2;
}

static float count_numbers(const struct tile_grid *grid)
{
    int count = 0;
    for (int i = 0; i < grid->size * grid->size; i++)
        count += piece_power(grid->cells[i]) > 0;
    return (float)count;
}

/* The sum counts in doublings, since a rainbow doubles it. Where it cannot grow, the joins count.
 */
float tiles_progress_from(const struct tile_grid *start, const struct tile_grid *grid, int target)
{
    if (tiles_highest(grid) >= target)
        return 1;
    float first = share_of(start, target);
    float grown = first < 1 ? 1 - log2f(share_of(grid, target)) / log2f(first) : 0;
    float joined = 1 - count_numbers(grid) / count_numbers(start);
    return 0.9f * clamp_unit(max_float(grown, joined));
}
