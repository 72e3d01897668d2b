#include "games/2048/solver.h"

#include <stdlib.h>
#include <string.h>

/* In lines looked up. */
enum { WORK_A_SLICE = 40000, WORK_A_MOVE = 500000 };

enum { DEEPEST = 5, BRANCHES_A_MOVE = 2 * MOST_CELLS };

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

static uint64_t slid_to_start(uint64_t line)
{
    uint64_t result = 0;
    int placed = 0;
    for (int open_power = 0; line; line >>= 8) {
        int power = cell_of(line, 0);
        if (power == 0)
            continue;
        bool merges = power == open_power && power < HIGHEST_POWER;
        result += merges ? (uint64_t)1 << 8 * (placed - 1) : (uint64_t)power << 8 * placed++;
        open_power = merges ? 0 : power;
    }
    return result;
}

/* A good line has room, has neighbours about to merge, runs one way from large to small, and holds
 * few large tiles, which is what makes merging them pay. */
static int32_t line_worth(uint64_t line, int size)
{
    int32_t worth = 0;
    int32_t rising = 0;
    int32_t falling = 0;
    int last_tile = 0;
    for (int i = 0, before = 0; i < size; i++) {
        int power = cell_of(line, i);
        int weight = power * power * power * power;
        if (i > 0) {
            rising += max_int(weight - before, 0);
            falling += max_int(before - weight, 0);
        }
        before = weight;
        worth += power == 0 ? 30 : -(weight + 3 * power * power * power) / 4;
        worth += power != 0 && power == last_tile ? 110 : 0;
        last_tile = power ? power : last_tile;
    }
    return worth - 4 * min_int(rising, falling);
}

static const struct line_memo *look_up(struct tile_solver *solver, uint64_t line)
{
    struct line_memo *memo = &solver->memo[line * 0x9e3779b97f4a7c15u >> (64 - LINE_MEMO_BITS)];
    solver->work++;
    if (memo->line != line)
        *memo =
            (struct line_memo){line, slid_to_start(line),
                               reversed(slid_to_start(reversed(line, solver->size)), solver->size),
                               line_worth(line, solver->size)};
    return memo;
}

static struct board transposed(const struct board *board, int size)
{
    /* Swaps the corner blocks of ever smaller squares. */
    static const uint64_t masks[] = {0x00ff00ff00ff00ffu, 0x0000ffff0000ffffu, 0x00000000ffffffffu};
    struct board result = *board;
    int side = size > 4 ? 8 : 4;
    for (int level = 0, span = 1; span < side; level++, span *= 2) {
        for (int row = 0; row < side; row = (row + span + 1) & ~span) {
            uint64_t swapped =
                (result.rows[row] >> 8 * span ^ result.rows[row + span]) & masks[level];
            result.rows[row] ^= swapped << 8 * span;
            result.rows[row + span] ^= swapped;
        }
    }
    return result;
}

static bool slide_rows(struct tile_solver *solver, const struct board *board, bool backwards,
                       struct board *out)
{
    bool changed = false;
    *out = *board;
    for (int row = 0; row < solver->size; row++) {
        const struct line_memo *memo = look_up(solver, board->rows[row]);
        out->rows[row] = backwards ? memo->backwards : memo->forwards;
        changed |= out->rows[row] != board->rows[row];
    }
    return changed;
}

static int64_t board_worth(struct tile_solver *solver, const struct board *board)
{
    struct board columns = transposed(board, solver->size);
    int64_t worth = 0;
    for (int i = 0; i < solver->size; i++) {
        worth += look_up(solver, board->rows[i])->worth;
        worth += look_up(solver, columns.rows[i])->worth;
    }
    return worth;
}

static int64_t average_outcome(struct tile_solver *solver, const struct board *board, int depth);

/* A board is worth the same when transposed, so moves along columns are not turned back. */
static int64_t best_outcome(struct tile_solver *solver, const struct board *board, int depth)
{
    const struct board ways[] = {*board, transposed(board, solver->size)};
    int64_t best = DEAD_END;
    for (int move = 0; move < DIRECTION_COUNT; move++) {
        struct board after;
        if (!slide_rows(solver, &ways[move % 2], move >= 2, &after))
            continue;
        int64_t outcome =
            depth > 1 ? average_outcome(solver, &after, depth - 1) : board_worth(solver, &after);
        best = outcome > best ? outcome : best;
    }
    return best;
}

static int odds_of(const struct tile_solver *solver, int power)
{
    return power == 2 ? solver->percent_fours : 100 - solver->percent_fours;
}

static int64_t outcome_of_tile(struct tile_solver *solver, struct board board, int cell, int power,
                               int depth)
{
    board.rows[cell / solver->size] |= (uint64_t)power << 8 * (cell % solver->size);
    return best_outcome(solver, &board, depth);
}

static bool is_empty(const struct tile_solver *solver, const struct board *board, int cell)
{
    return cell < solver->size * solver->size &&
           cell_of(board->rows[cell / solver->size], cell % solver->size) == 0;
}

static int count_empty(const struct tile_solver *solver, const struct board *board)
{
    int count = 0;
    for (int cell = 0; cell < solver->size * solver->size; cell++)
        count += is_empty(solver, board, cell);
    return count;
}

/* Beyond the first new tile only the likelier kind is tried. A board that has opened up is safe, so
 * it is not followed far; that also bounds the work of one branch. */
static int64_t average_outcome(struct tile_solver *solver, const struct board *board, int depth)
{
    int empty = count_empty(solver, board);
    if (empty > 6)
        depth = 1;
    int64_t total = 0;
    for (int cell = 0; cell < solver->size * solver->size; cell++)
        if (is_empty(solver, board, cell))
            total +=
                outcome_of_tile(solver, *board, cell, solver->percent_fours > 50 ? 2 : 1, depth);
    return total / max_int(empty, 1);
}

static struct board board_of(const struct tile_grid *grid)
{
    struct board board = {{0}};
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        board.rows[cell / grid->size] |= (uint64_t)grid->cells[cell] << 8 * (cell % grid->size);
    return board;
}

void tile_solver_start(struct tile_solver *solver, const struct tile_grid *grid, int percent_fours)
{
    if (solver->size != grid->size)
        memset(solver->memo, 0xff, sizeof(solver->memo));
    solver->size = grid->size;
    solver->percent_fours = percent_fours;
    solver->grid = *grid;
    solver->next_branch = 0;
    memset(solver->totals, 0, sizeof(solver->totals));

    /* As deep as the work allows: the fuller the board, the deeper. */
    struct board board = board_of(grid);
    int64_t branching = (int64_t)DIRECTION_COUNT * (count_empty(solver, &board) + 2);
    int64_t work = 2 * branching * DIRECTION_COUNT * 3 * grid->size;
    for (solver->depth = 2; solver->depth < DEEPEST && work * branching <= WORK_A_MOVE;
         solver->depth++)
        work *= branching;
}

bool tile_solver_run(struct tile_solver *solver, int *move)
{
    solver->work = 0;
    int64_t best = INT64_MIN;
    *move = NO_MOVE;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct tile_grid grid = solver->grid;
        if (!tiles_slide(&grid, (enum direction)way).changed)
            continue;
        struct board after = board_of(&grid);
        solver->next_branch = max_int(solver->next_branch, way * BRANCHES_A_MOVE);
        for (; solver->next_branch < (way + 1) * BRANCHES_A_MOVE; solver->next_branch++) {
            if (solver->work >= WORK_A_SLICE)
                return false;
            int cell = solver->next_branch % BRANCHES_A_MOVE / 2;
            int power = 1 + solver->next_branch % 2;
            if (is_empty(solver, &after, cell) && odds_of(solver, power) > 0)
                solver->totals[way] +=
                    odds_of(solver, power) *
                    outcome_of_tile(solver, after, cell, power, solver->depth - 1);
        }
        int64_t outcome = solver->totals[way] / max_int(count_empty(solver, &after), 1);
        if (outcome > best) {
            best = outcome;
            *move = way;
        }
    }
    return true;
}
