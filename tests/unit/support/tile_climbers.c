#include "unit/support/tile_climbers.h"

#include "games/2048/ladder.h"
#include "games/2048/puzzle.h"

enum { MOVES_TAKEN_BACK = 10, LONGEST_GAME = 2 * PATIENCE };

static const struct habits {
    float seconds, puzzle_seconds, undo_seconds;
    int percent_careful;
    int sight, puzzle_sight; /* in moves */
} habits[CLIMBERS] = {[WEAK] = {1.5f, 2, 1, 50, 1, 2},
                      [MIDDLING] = {1.3f, 3, 0.8f, 85, 1, 3},
                      [STRONG] = {1, 4, 0.6f, 100, 2, 4}};

struct tile_deal deal_usual_tiles(struct deal deal, enum age age)
{
    return tiles_deal(&(struct tile_settings){.size = 4, .spawn = 1, .fours = 10}, deal, age);
}

struct deal tile_stage_deal(int rung, uint64_t seed)
{
    struct tile_stage stage = tiles_stage(rung);
    unsigned fresh = stage.twists;
    for (int earlier = 0; earlier < rung; earlier++)
        fresh &= ~tiles_stage(earlier).twists;
    return (struct deal){{stage.level, .rung = rung, .twists = fresh ? fresh : stage.twists,
                          .is_lesson = fresh != 0},
                         .seed = seed};
}

/* It likes large tiles, room, freed tiles, and large tiles that lie next to their like. */
static int liking(const struct tile_grid *grid)
{
    int liked = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++) {
        uint8_t piece = grid->cells[cell];
        if (!piece_is_tile(piece)) {
            liked += piece ? 0 : 16;
            continue;
        }
        liked += (piece + 2) << piece >> 1;
        const uint8_t others[] = {cell % grid->size > 0 ? grid->cells[cell - 1] : 0,
                                  cell >= grid->size ? grid->cells[cell - grid->size] : 0};
        for (int i = 0; i < COUNT(others); i++)
            if (piece_is_tile(others[i]) && others[i] + 1 >= piece && others[i] <= piece + 1)
                liked += 1 << min_int(piece, others[i]) >> (others[i] == piece ? 1 : 2);
    }
    return liked;
}

/* It does not reckon with new tiles. -1 if nothing moves that way. */
static int liking_after(struct tile_grid grid, enum direction way, int sight)
{
    if (!tiles_slide(&grid, way).changed)
        return -1;
    int liked = liking(&grid);
    int best = liked;
    for (enum direction next = LEFT; next < DIRECTION_COUNT && sight > 1; next++)
        best = max_int(best, liking_after(grid, next, sight - 1));
    return (liked + 3 * best) / 4;
}

/* In a puzzle it sees a win that is near, further after each third setback, and otherwise tries
 * what looks good. */
static enum direction choose(const struct tile_plan *plan, const struct tile_position *position,
                             const struct habits *habit, int setbacks, struct random *random)
{
    int care = plan->spawn > 0 ? habit->percent_careful : habit->percent_careful * 2 / 3;
    bool is_careful = random_below(random, 100) < care;
    if (plan->spawn == 0) {
        struct tile_solution seen = tiles_solve(&position->grid, plan->target,
                                                habit->puzzle_sight + setbacks / 3, INT32_MAX);
        if (seen.length > 0)
            return seen.first;
    }
    enum direction chosen = LEFT;
    int best = -1;
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
        int liked = liking_after(position->grid, way, is_careful ? habit->sight : 1);
        liked = liked < 0 ? -1 : (is_careful ? 8 * liked : 0) + random_below(random, 8);
        chosen = liked > best ? way : chosen;
        best = max_int(best, liked);
    }
    return chosen;
}

/* When it is stuck it takes some moves back, and more each time. */
struct tile_run play_tiles(const struct tile_deal *dealt, enum climber climber, uint64_t seed)
{
    static struct tile_position way[LONGEST_GAME];
    const struct tile_plan *plan = &dealt->plan;
    const struct habits *habit = &habits[climber];
    struct random random = random_stream(seed, "climber");
    struct tile_run run = {0};
    int setbacks = 0;
    way[0] = dealt->start;
    for (int depth = 0; tiles_highest(&way[depth].grid) < plan->target;) {
        if (run.seconds >= PATIENCE)
            return (struct tile_run){PATIENCE, run.slides};
        if (tiles_moves_left(plan, &way[depth]) == 0 || !tiles_can_move(&way[depth].grid)) {
            int back = min_int(depth, MOVES_TAKEN_BACK * ++setbacks);
            depth -= back;
            run.seconds += (float)back * habit->undo_seconds;
            continue;
        }
        uint64_t spawned;
        way[depth + 1] = way[depth];
        depth++;
        tiles_play(plan, &way[depth], choose(plan, &way[depth], habit, setbacks, &random),
                   &spawned);
        run.seconds += plan->moves_allowed > 0 ? habit->puzzle_seconds : habit->seconds;
        run.slides++;
    }
    run.seconds = min_float(run.seconds, PATIENCE);
    return run;
}

float climb_tiles(struct attempt attempt)
{
    struct deal deal = tile_stage_deal(attempt.rung, attempt.seed);
    if (!attempt.has_twists)
        deal.choice = (struct deal_choice){.rung = attempt.rung};
    struct tile_deal dealt = deal_usual_tiles(deal, AGE_UNKNOWN);
    return play_tiles(&dealt, attempt.climber, attempt.seed).seconds;
}
