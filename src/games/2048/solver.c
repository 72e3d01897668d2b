#include "games/2048/solver.h"

#include "base/hash.h"

#include <string.h>

/* In lines looked up. */
enum { WORK_A_SLICE = 16000, WORK_A_MOVE = 150000, WORK_IN_A_CRAMP = 2000000 };

enum { DEEPEST = 4, CRAMPED_KINDS = 7, BRANCHES_A_MOVE = 2 * MOST_CELLS };

/* In hundredths of a line's worth. */
enum { ROOMY_MERGE_BONUS = 30000, MERGE_BONUS = 2000 };

enum { GOAL_WORTH = 1 << 17, SOONER_BONUS = 50 };

#define DEAD_END (-((int64_t)1 << 32))

struct board {
    uint64_t rows[LARGEST_GRID];
};

static int cell_of(uint64_t line, int index)
{
    return (int)(line >> 8 * index & 255);
}

static uint64_t reversed(uint64_t line, int size)
{
    return __builtin_bswap64(line) >> 8 * (LARGEST_GRID - size);
}

/* `*joins` gets a bit for each cell where two pieces joined. */
static uint64_t slid_to_start(uint64_t line, uint8_t *joins)
{
    uint64_t result = 0;
    uint8_t open = 0;
    for (int at = 0, placed = 0; line; line >>= 8, at++) {
        uint8_t piece = (uint8_t)cell_of(line, 0);
        if (piece == 0)
            continue;
        bool is_fixed = piece_is_fixed(piece);
        int joined = open && !is_fixed ? pieces_meet(open, piece) : NO_JOIN;
        placed = is_fixed ? at : placed;
        if (joined == NO_JOIN)
            result |= (uint64_t)piece << 8 * placed++;
        else
            result ^= (uint64_t)(open ^ joined) << 8 * (placed - 1);
        *joins |= (uint8_t)((joined != NO_JOIN) << (placed - 1));
        open = joined == NO_JOIN && !is_fixed ? piece : 0;
    }
    return result;
}

/* A good line has room, has neighbours about to merge, runs one way from large to small, and holds
 * few large tiles, which is what makes merging them pay. */
static int32_t line_worth(uint64_t line, int size, bool keeps_order)
{
    int32_t worth = 0;
    int32_t rising = 0;
    int32_t falling = 0;
    uint8_t last_piece = 0;
    for (int i = 0, before = -1; i < size; i++) {
        uint8_t piece = (uint8_t)cell_of(line, i);
        int power = piece_power(piece);
        int weight = power * power * power * power;
        worth += piece == 0 ? 30 : -(weight + 3 * power * power * power) / 4;
        worth += piece_is_tile(piece) && piece == last_piece ? 110 : 0;
        worth += piece_twist(piece) >= 0 ? tile_twists[piece_twist(piece)].worth : 0;
        last_piece = piece ? piece : last_piece;
        if (piece != 0 && power == 0)
            continue;
        if (before >= 0) {
            rising += max_int(weight - before, 0);
            falling += max_int(before - weight, 0);
        }
        before = weight;
    }
    return keeps_order ? worth - 4 * min_int(rising, falling) : worth;
}

/* A join leaves the sum as it is, so this rewards only what a twist adds to it, and the win. */
static int32_t worth_towards(int goal, uint64_t line)
{
    int32_t worth = 0;
    for (; line && goal > 0; line >>= 8) {
        int power = piece_power((uint8_t)cell_of(line, 0));
        worth += power > 0 ? GOAL_WORTH >> max_int(goal - power, 0) : 0;
        worth += power >= goal ? GOAL_WORTH : 0;
    }
    return worth;
}

static void remember_line(struct line_memo *memo, uint64_t line, int size, int goal)
{
    uint8_t backwards = 0;
    *memo = (struct line_memo){line, .worth = line_worth(line, size, goal == 0) +
                                              worth_towards(goal, line)};
    memo->slid[0] = slid_to_start(line, &memo->joins[0]);
    memo->slid[1] = reversed(slid_to_start(reversed(line, size), &backwards), size);
    for (int i = 0; i < size; i++) {
        int twist = piece_twist((uint8_t)cell_of(line, i));
        memo->joins[1] |= (uint8_t)((backwards >> (size - 1 - i) & 1) << i);
        memo->held |= (uint8_t)((twist >= 0 && tile_twists[twist].holds_tile) << i);
    }
}

static inline const struct line_memo *look_up(struct tile_solver *solver, uint64_t line)
{
    struct line_memo *memo = &solver->lines[line * 0x9e3779b97f4a7c15u >> (64 - MEMO_BITS)];
    if (memo->line != line)
        remember_line(memo, line, solver->size, solver->goal);
    return memo;
}

/* Swaps the corner blocks of ever larger squares. */
static inline void transpose_square(struct board *board, int levels)
{
    int pairs = 1 << (levels - 1);
    static const uint64_t masks[] = {0x00ff00ff00ff00ffu, 0x0000ffff0000ffffu, 0x00000000ffffffffu};
#pragma GCC unroll 3
    for (int level = 0; level < levels; level++) {
#pragma GCC unroll 4
        for (int pair = 0; pair < pairs; pair++) {
            int span = 1 << level;
            int row = pair + (pair & -span);
            uint64_t swapped =
                (board->rows[row] >> 8 * span ^ board->rows[row + span]) & masks[level];
            board->rows[row] ^= swapped << 8 * span;
            board->rows[row + span] ^= swapped;
        }
    }
}

static inline void transpose(struct board *board, int size)
{
    if (size > 4)
        transpose_square(board, 3);
    else
        transpose_square(board, 2);
}

static inline int64_t rows_worth(struct tile_solver *solver, const struct board *board)
{
    int64_t worth = 0;
    for (int row = 0; row < solver->size; row++)
        worth += look_up(solver, board->rows[row])->worth;
    return worth;
}

/* Leaves the board transposed. */
static int64_t board_worth(struct tile_solver *solver, struct board *board)
{
    int64_t worth = rows_worth(solver, board);
    transpose(board, solver->size);
    solver->work += 2 * solver->size;
    return worth + rows_worth(solver, board);
}

static int64_t average_outcome(struct tile_solver *solver, const struct board *board, int depth);

/* `after` is `board` with its rows slid that way. */
static void free_held_tiles(struct tile_solver *solver, const struct board *board, int way,
                            struct board *after)
{
    unsigned joins[LARGEST_GRID + 2] = {0};
    for (int row = 0; row < solver->size; row++)
        joins[row + 1] = look_up(solver, board->rows[row])->joins[way];
    for (int row = 0; row < solver->size; row++) {
        unsigned beside = joins[row] | joins[row + 2] | joins[row + 1] << 1 | joins[row + 1] >> 1;
        unsigned freed = beside & look_up(solver, board->rows[row])->held;
        for (; freed; freed &= freed - 1)
            after->rows[row] &= ~((uint64_t)(256 - (1 << POWER_BITS)) << 8 * __builtin_ctz(freed));
    }
}

/* A board is worth the same when transposed, so moves along columns are not turned back. */
static int64_t best_outcome(struct tile_solver *solver, struct board board, int depth)
{
    int64_t best = DEAD_END;
    for (int axis = 0; axis < 2; axis++, transpose(&board, solver->size)) {
        struct board after[2] = {board, board};
        uint64_t changes[2] = {0, 0};
        bool held = false;
        for (int row = 0; row < solver->size; row++) {
            const struct line_memo *memo = look_up(solver, board.rows[row]);
            held |= memo->held;
            for (int way = 0; way < 2; way++) {
                after[way].rows[row] = memo->slid[way];
                changes[way] |= memo->slid[way] ^ memo->line;
            }
        }
        solver->work += solver->size;
        for (int way = 0; way < 2; way++) {
            if (held)
                free_held_tiles(solver, &board, way, &after[way]);
            int64_t outcome = !changes[way] ? DEAD_END
                              : depth > 1   ? average_outcome(solver, &after[way], depth - 1)
                                            : board_worth(solver, &after[way]);
            best = outcome > best ? outcome : best;
        }
    }
    return best;
}

static int odds_of(const struct tile_solver *solver, int power)
{
    return power == 2 ? solver->percent_fours : 100 - solver->percent_fours;
}

/* Cells are counted in rows of LARGEST_GRID, whatever the size. */
static int64_t outcome_of_tile(struct tile_solver *solver, struct board board, int cell, int power,
                               int depth)
{
    board.rows[cell / LARGEST_GRID] |= (uint64_t)power << 8 * (cell % LARGEST_GRID);
    return best_outcome(solver, board, depth);
}

/* A bit for each. */
static uint64_t empty_cells(const struct tile_solver *solver, const struct board *board)
{
    uint64_t empty = 0;
    for (int row = 0; row < solver->size; row++)
        for (int column = 0; column < solver->size; column++)
            empty |= (uint64_t)(cell_of(board->rows[row], column) == 0)
                     << (row * LARGEST_GRID + column);
    return empty;
}

static int count_empty(const struct tile_solver *solver, const struct board *board)
{
    return __builtin_popcountll(empty_cells(solver, board));
}

/* Beyond the first new tile only the likelier kind is tried. A board that has opened up is safe, so
 * it is not followed far; that also bounds the work of one branch. */
static int64_t average_outcome(struct tile_solver *solver, const struct board *board, int depth)
{
    /* Many orders of moves and new tiles lead to the same board. */
    uint64_t key =
        hash_bytes((uint64_t)depth, board->rows, sizeof(*board->rows) * (size_t)solver->size);
    struct board_memo *memo = &solver->boards[key >> (64 - MEMO_BITS)];
    if (memo->key == key)
        return memo->outcome;
    uint64_t empty = empty_cells(solver, board);
    int count = __builtin_popcountll(empty);
    int64_t total = 0;
    for (; empty; empty &= empty - 1)
        total += outcome_of_tile(solver, *board, __builtin_ctzll(empty),
                                 solver->percent_fours > 50 ? 2 : 1, count > 6 ? 1 : depth);
    *memo = (struct board_memo){key, total / max_int(count, 1)};
    return memo->outcome;
}

static struct board board_of(const struct tile_grid *grid)
{
    struct board board = {{0}};
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        board.rows[cell / grid->size] |= (uint64_t)grid->cells[cell] << 8 * (cell % grid->size);
    return board;
}

void tile_solver_start(struct tile_solver *solver, const struct tile_grid *grid, int percent_fours,
                       int goal)
{
    /* A far goal would make every tile seem worthless. */
    goal = min_int(goal, tiles_highest(grid) + 2);
    if (solver->size != grid->size || solver->percent_fours != percent_fours ||
        solver->goal != goal) {
        memset(solver->lines, 0xff, sizeof(solver->lines));
        memset(solver->boards, 0xff, sizeof(solver->boards));
    }
    solver->size = grid->size;
    solver->percent_fours = percent_fours;
    solver->goal = goal;
    solver->grid = *grid;
    solver->next_branch = 0;
    memset(solver->totals, 0, sizeof(solver->totals));

    /* As deep as the work allows. Games are lost on boards with many kinds of tile, which get more.
     */
    uint32_t kinds = 0;
    int obstacles = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++) {
        int twist = piece_twist(grid->cells[cell]);
        kinds |= 1u << piece_power(grid->cells[cell]);
        obstacles += twist >= 0 && tile_twists[twist].worth < 0;
    }
    int allowed =
        __builtin_popcount(kinds >> 1) + obstacles >= min_int(CRAMPED_KINDS, 2 * grid->size - 1)
            ? WORK_IN_A_CRAMP
            : WORK_A_MOVE;
    struct board board = board_of(grid);
    int64_t branching = (int64_t)DIRECTION_COUNT * (count_empty(solver, &board) + 2);
    int64_t work = 2 * branching * DIRECTION_COUNT * 3 * grid->size;
    for (solver->depth = 2; solver->depth < DEEPEST && work * branching <= allowed; solver->depth++)
        work *= branching;
}

/* The search likes to keep equal tiles side by side, but a player expects them joined. That costs
 * next to nothing while the board has room. */
static int64_t merge_bonus(const struct tile_solver *solver)
{
    struct board board = board_of(&solver->grid);
    bool is_roomy = 2 * count_empty(solver, &board) > solver->size * solver->size;
    return is_roomy ? ROOMY_MERGE_BONUS : MERGE_BONUS;
}

bool tile_solver_run(struct tile_solver *solver, int *move)
{
    solver->work = 0;
    int64_t best = INT64_MIN;
    *move = NO_MOVE;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct tile_grid grid = solver->grid;
        struct tile_slide slide = tiles_slide(&grid, (enum direction)way);
        if (!slide.changed)
            continue;
        struct board after = board_of(&grid);
        uint64_t empty = empty_cells(solver, &after);
        solver->next_branch = max_int(solver->next_branch, way * BRANCHES_A_MOVE);
        for (; solver->next_branch < (way + 1) * BRANCHES_A_MOVE; solver->next_branch++) {
            if (solver->work >= WORK_A_SLICE)
                return false;
            int cell = solver->next_branch % BRANCHES_A_MOVE / 2;
            int power = 1 + solver->next_branch % 2;
            if (empty >> cell & 1 && odds_of(solver, power) > 0)
                solver->totals[way] +=
                    odds_of(solver, power) *
                    outcome_of_tile(solver, after, cell, power, solver->depth - 1);
        }
        int64_t outcome = solver->totals[way] / max_int(count_empty(solver, &after), 1);
        outcome += slide.merged ? merge_bonus(solver) : 0;
        /* Else it would put off for ever what it could also gain a move later. */
        for (int row = 0; row < solver->size; row++)
            outcome += (int64_t)SOONER_BONUS * worth_towards(solver->goal, after.rows[row]);
        if (outcome > best) {
            best = outcome;
            *move = way;
        }
    }
    return true;
}
