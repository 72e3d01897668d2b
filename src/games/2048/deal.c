#include "games/2048/deal.h"

#include "games/2048/ladder.h"
#include "games/2048/puzzle.h"

enum { STARTING_TILES = 2 };
/* A race is to 128 at most, which takes some 70 moves. */
enum { RACE_POWER = 7 };
/* The highest tile that a little one can be shown without its number. */
enum { LAST_CREATURE = 8 };
/* In slides. Past it, the search for a puzzle settles for the longest that it has found. */
enum { WORK_A_PUZZLE = 5000, WORK_A_CANDIDATE = 600, WORK_BEFORE_EASING = 400 };
enum { SPARE_MOVES = 1, SPARE_MOVES_OF_THE_DAY = 2, TRIES_AT_A_PUZZLE = 4 };
enum { FEWEST_PUZZLE_TILES = 3, MOST_PUZZLE_TILES = 8, LESSON_MOVES = 4 };

/* Stages are tuned for these, and the puzzle of the day must be the same everywhere. */
static const struct tile_settings usual_settings = {.size = 4, .spawn = 1, .fours = 10};

static bool has(unsigned twists, int twist)
{
    return twists >> twist & 1;
}

bool tiles_allow_twists(const struct tile_settings *settings)
{
    return settings->size == usual_settings.size && settings->target == 0;
}

struct tile_plan tiles_plain_plan(const struct tile_settings *settings, int size, struct deal deal)
{
    int usual = tiles_target_at(settings, deal.choice.level, size);
    int target = deal.choice.rung > 0 ? min_int(tiles_target_on(settings, deal.choice.rung, size),
                                                tiles_highest_reachable(settings, size))
                                      : usual;
    if (deal.choice.is_warm_up && settings->target == 0)
        target = usual - 1;
    if (deal.race)
        target = min_int(target, size > SMALLEST_GRID ? RACE_POWER : RACE_POWER - 1);
    return (struct tile_plan){0, target, settings->spawn, .fours = settings->fours};
}

/* In a race, four tiles make up for goals that can only be halved or doubled. */
static void add_plain_start(struct tile_position *start, const struct tile_settings *settings,
                            struct deal deal, enum age age)
{
    static const int in_race[AGE_COUNT] = {[AGE_LITTLE] = 3, [AGE_GROWN] = 3};
    int power = deal.choice.is_warm_up ? 2 : deal.race ? in_race[age] : 0;
    if (settings->target == 0)
        power = min_int(power, tiles_target_at(settings, deal.choice.level, settings->size) - 3);
    if (power > 0 && settings->target == 0)
        tiles_add_square(&start->grid, power);
    else
        tiles_spawn(&start->grid, STARTING_TILES, settings->fours, &start->random);
}

static uint8_t piece_spelt(char sign)
{
    if (sign >= 'A' && sign <= 'N')
        return piece_of(TILES_ICE, sign - 'A' + 1);
    if (sign >= 'a' && sign <= 'n')
        return (uint8_t)(sign - 'a' + 1);
    int twist = sign == '#' ? TILES_SHAPES : sign == '*' ? TILES_RAINBOW : TILES_STONES;
    return sign == '.' ? 0 : piece_of(twist, 0);
}

struct tile_grid tiles_grid_spelt(const char *board)
{
    struct tile_grid grid = {.size = (int)strcspn(board, "/")};
    for (int cell = 0; cell < grid.size * grid.size; cell++)
        grid.cells[cell] = piece_spelt(board[cell + cell / grid.size]);
    return grid;
}

/* The stage's own, if it suits the twists. */
static struct tile_grid empty_board(struct tile_stage stage, unsigned twists, struct random *random)
{
    if (has(twists, TILES_SHAPES) == (strchr(stage.board, '#') != NULL))
        return tiles_grid_spelt(stage.board);
    return has(twists, TILES_SHAPES) ? tiles_grid_spelt(tiles_any_shape(random_next(random)))
                                     : (struct tile_grid){.size = usual_settings.size};
}

int tiles_count_doublers(unsigned twists)
{
    int count = 0;
    for (int twist = 0; twist < TILE_TWISTS; twist++)
        count += has(twists, twist) && tile_twists[twist].doubles;
    return count;
}

/* Takes the highest tile off the board if it is above `lowest`. Returns its power, or `lowest`. */
static int take_highest(struct tile_grid *grid, int lowest)
{
    int highest = tiles_highest(grid);
    if (highest <= lowest)
        return lowest;
    *(uint8_t *)memchr(grid->cells, highest, sizeof(grid->cells)) = 0;
    return highest;
}

/* Ice takes the highest tiles first. */
static void add_twists_pieces(struct tile_grid *grid, const struct tile_plan *plan,
                              struct random *random)
{
    for (int twist = 0; twist < TILE_TWISTS; twist++) {
        const struct tile_twist *row = &tile_twists[twist];
        int count = has(plan->twists, TILES_PUZZLE) ? row->dealt_in_puzzle : row->dealt;
        for (int i = 0; i < count && has(plan->twists, twist); i++) {
            int power = row->holds_tile ? take_highest(grid, plan->frozen_power) : 0;
            tiles_drop(grid, piece_of(twist, power), random);
        }
    }
}

/* Tiles that add up to the goal exactly, so that a win leaves one. A rainbow stands in for one. */
static void scatter_puzzle(struct tile_grid *grid, const struct tile_plan *plan, int count,
                           struct random *random)
{
    uint8_t powers[MOST_PUZZLE_TILES] = {(uint8_t)plan->target};
    for (int made = 1; made < count;) {
        uint8_t *split = &powers[random_below(random, made)];
        if (*split > 1)
            powers[made++] = --*split;
    }
    for (int i = tiles_count_doublers(plan->twists); i < count; i++)
        tiles_drop(grid, powers[i], random);
    add_twists_pieces(grid, plan, random);
}

/* Swaps what two cells hold, but for holes. */
static void vary(struct tile_grid *grid, struct random *random)
{
    uint8_t *first;
    uint8_t *second;
    do {
        first = &grid->cells[random_below(random, grid->size * grid->size)];
        second = &grid->cells[random_below(random, grid->size * grid->size)];
    } while (*first == *second || piece_twist(*first) == TILES_SHAPES ||
             piece_twist(*second) == TILES_SHAPES);
    uint8_t kept = *first;
    *first = *second;
    *second = kept;
}

/* Tries new boards and variations of the best so far by turns. Fewer tiles are easier to join, so
 * it takes fewer for as long as it has found nothing. Returns the fewest moves that win. */
static int make_puzzle(struct tile_deal *dealt, int length)
{
    const struct tile_grid empty = dealt->start.grid;
    const struct tile_plan *plan = &dealt->plan;
    struct random *random = &dealt->start.random;
    int count = min_int(length + 1 + tiles_count_doublers(plan->twists), MOST_PUZZLE_TILES);
    int longest = 0;
    int next_easing = WORK_BEFORE_EASING;
    for (int work = 0, tries = 0; longest < length && (work < WORK_A_PUZZLE || !longest); tries++) {
        struct tile_grid grid = dealt->start.grid;
        if (longest > 0 && tries % 2) {
            vary(&grid, random);
        } else {
            grid = empty;
            scatter_puzzle(&grid, plan, count, random);
        }
        struct tile_solution found = tiles_solve(&grid, plan->target, length, WORK_A_CANDIDATE);
        work += found.work + DIRECTION_COUNT;
        if (found.length >= max_int(longest, 1)) {
            longest = found.length;
            dealt->start.grid = grid;
        }
        if (!longest && work > next_easing && count > FEWEST_PUZZLE_TILES) {
            count--;
            next_easing = work + WORK_BEFORE_EASING;
        }
    }
    return longest;
}

static void deal_puzzle(struct tile_deal *dealt, int length, int spare_moves)
{
    struct tile_plan *plan = &dealt->plan;
    plan->spawn = 0;
    plan->moves_allowed = make_puzzle(dealt, max_int(length, FEWEST_PUZZLE_TILES)) + spare_moves;
    plan->par = TRIES_AT_A_PUZZLE * plan->moves_allowed;
}

/* From the highest down, winding up from a lower corner, as a good player would keep them. */
static void add_chain(struct tile_grid *grid, int highest, int lowest, bool from_right)
{
    for (int step = 0; step < grid->size * grid->size && highest >= lowest; step++) {
        int row = step / grid->size;
        int column = row % 2 == from_right ? step % grid->size : grid->size - 1 - step % grid->size;
        uint8_t *cell = &grid->cells[(grid->size - 1 - row) * grid->size + column];
        if (*cell == 0)
            *cell = (uint8_t)highest--;
    }
}

static void deal_with_new_tiles(struct tile_deal *dealt, struct tile_stage stage, struct deal deal,
                                enum age age)
{
    struct tile_plan *plan = &dealt->plan;
    struct tile_position *start = &dealt->start;
    int lowest = plan->target - stage.chain;
    plan->par = stage.par;
    plan->frozen_power = deal.race ? 3 : clamp_int(lowest - 4, 2, 4);
    for (int twist = 0; twist < TILE_TWISTS; twist++)
        if (has(plan->twists, twist))
            plan->drop_every[twist] = tile_twists[twist].drop_every >> stage.is_hasty;
    const struct tile_grid empty = start->grid;
    do {
        start->grid = empty;
        if (!deal.race)
            add_chain(&start->grid, tiles_count_doublers(plan->twists) ? lowest : plan->target - 1,
                      lowest, random_below(&start->random, 2));
        add_plain_start(start, &usual_settings, deal, age);
        add_twists_pieces(&start->grid, plan, &start->random);
    } while (!tiles_can_move(&start->grid));
}

/* It has no new tiles, so nothing but its twist can lead to the goal. */
static void deal_lesson(struct tile_deal *dealt)
{
    struct tile_plan *plan = &dealt->plan;
    int twist = 31 - __builtin_clz(plan->twists);
    *plan = (struct tile_plan){1u << twist, .target = tile_twists[twist].lesson_goal};
    plan->drop_every[twist] = tile_twists[twist].lesson_drop_every;
    plan->moves_allowed = twist == TILES_PUZZLE ? LESSON_MOVES : 0;
    dealt->start.grid = tiles_grid_spelt(tile_twists[twist].lesson);
}

static struct tile_stage stage_for(struct deal deal, enum age age)
{
    static const int race_lengths[AGE_COUNT] = {
        5, [AGE_LITTLE] = 3, [AGE_CHILD] = 4, [AGE_GROWN] = 5};
    if (deal.choice.is_daily)
        return tiles_daily_stage();
    struct tile_stage stage = tiles_stage(deal.race ? 0 : deal.choice.rung);
    if (deal.race) {
        stage.goal = tiles_plain_plan(&usual_settings, usual_settings.size, deal).target;
        /* A grown-up aims the rainbows, and a child does not. */
        stage.goal += age == AGE_GROWN ? tiles_count_doublers(deal.choice.twists) : 0;
        stage.length = race_lengths[age];
    }
    if (age == AGE_LITTLE)
        stage.goal = min_int(stage.goal, LAST_CREATURE);
    return stage;
}

static void deal_twisted(struct tile_deal *dealt, unsigned twists, struct deal deal, enum age age)
{
    dealt->plan =
        (struct tile_plan){twists, 0, usual_settings.spawn, .fours = usual_settings.fours};
    if (deal.choice.is_lesson) {
        deal_lesson(dealt);
        return;
    }
    struct tile_stage stage = stage_for(deal, age);
    dealt->plan.target = stage.goal;
    dealt->start.grid = empty_board(stage, twists, &dealt->start.random);
    deal.choice.is_warm_up &= deal.race;
    if (has(twists, TILES_PUZZLE))
        deal_puzzle(dealt, stage.length,
                    deal.choice.is_daily ? SPARE_MOVES_OF_THE_DAY : SPARE_MOVES);
    else
        deal_with_new_tiles(dealt, stage, deal, age);
}

struct tile_deal tiles_deal(const struct tile_settings *settings, struct deal deal, enum age age)
{
    settings = deal.choice.is_daily ? &usual_settings : settings;
    struct tile_deal dealt = {
        .start = {{.size = settings->size}, .random = random_stream(deal.seed, "2048")}};
    unsigned twists = deal.choice.twists & ((1u << TILE_TWISTS) - 1);
    if (twists && tiles_allow_twists(settings)) {
        deal_twisted(&dealt, twists, deal, age);
    } else {
        dealt.plan = tiles_plain_plan(settings, settings->size, deal);
        add_plain_start(&dealt.start, settings, deal, age);
    }
    return dealt;
}

/* A twist's piece that is due comes in place of the new tile. */
static uint64_t add_new_pieces(const struct tile_plan *plan, struct tile_position *position)
{
    struct tile_grid *grid = &position->grid;
    if (plan->twists && tiles_highest(grid) >= plan->target)
        return 0;
    for (int twist = 0; twist < TILE_TWISTS; twist++) {
        const struct tile_twist *row = &tile_twists[twist];
        int every = plan->drop_every[twist];
        /* Each is out of step with the others. */
        if (every > 0 && (position->moves + twist) % every == 0 &&
            __builtin_popcountll(tiles_cells_of(grid, twist)) < row->most)
            return tiles_drop(grid, piece_of(twist, row->holds_tile ? plan->frozen_power : 0),
                              &position->random);
    }
    return tiles_spawn(grid, plan->spawn, plan->fours, &position->random);
}

struct tile_slide tiles_play(const struct tile_plan *plan, struct tile_position *position,
                             enum direction direction, uint64_t *spawned)
{
    struct tile_slide slide = tiles_slide(&position->grid, direction);
    position->moves += slide.changed;
    position->score += slide.gain;
    *spawned = slide.changed ? add_new_pieces(plan, position) : 0;
    return slide;
}
