#include "games/sort/deal.h"

enum {
    DEAL_STEPS = 3000, /* of search, over all the shuffles of one deal */
    POSITIONS_A_SHUFFLE = 1000,
    BACKWARD_WALKS = 12,
    TRIES_A_STEP = 24,
    MOST_SWAPS = 300,
};

static struct sort_board solved_board(struct sort_size size)
{
    struct sort_board board = {
        .rules = size.rules, .count = size.colours + size.spare, .capacity = size.capacity};
    for (int colour = 0; colour < size.colours; colour++)
        board.bottles[colour] = bottle_with(0, colour, size.capacity);
    return board;
}

struct sort_board sort_shuffle(struct sort_size size, struct random *random)
{
    uint8_t units[MOST_COLOURS * LARGEST_CAPACITY];
    int count = size.colours * size.capacity;
    for (int i = 0; i < count; i++)
        units[i] = (uint8_t)(i / size.capacity);
    random_shuffle(random, units, count);

    struct sort_board board = {
        .rules = size.rules, .count = size.colours + size.spare, .capacity = size.capacity};
    for (int i = 0; i < count; i++)
        board.bottles[i / size.capacity] =
            bottle_with(board.bottles[i / size.capacity], units[i], 1);
    return board;
}

/* Swaps units until it is as mixed as the size asks, and no more. */
static struct sort_board mix(struct sort_size size, struct random *random)
{
    struct sort_board board = solved_board(size);
    for (int swap = 0; swap < MOST_SWAPS && sort_moves_at_least(&board) < size.mixing; swap++) {
        struct sort_board next = board;
        bottle *ends[2];
        int shifts[2];
        for (int i = 0; i < 2; i++) {
            ends[i] = &next.bottles[random_below(random, size.colours)];
            shifts[i] = 4 * random_below(random, size.capacity);
        }
        bottle difference = (*ends[0] >> shifts[0] ^ *ends[1] >> shifts[1]) & 15;
        *ends[0] ^= difference << shifts[0];
        *ends[1] ^= difference << shifts[1];
        if (sort_moves_at_least(&next) <= size.mixing)
            board = next;
    }
    return board;
}

/* A position, and the pours that were undone to reach it from the solved one. */
struct walk {
    struct sort_board board;
    struct solution undone;
};

static void unpour(struct walk *walk, int from, int to, int units)
{
    sort_transfer(&walk->board, from, to, units);
    walk->undone.pours[walk->undone.length++] = (struct pour){(uint8_t)to, (uint8_t)from};
}

/* A unit that lands on a run locks it in, so the shortest run is the best to land on. */
static bool step_backwards(struct walk *walk, int bottles, struct random *random)
{
    const struct sort_board *board = &walk->board;
    int open[MOST_BOTTLES];
    int open_count = 0;
    for (int i = 0; i < bottles; i++)
        if (bottle_height(board->bottles[i]) < board->capacity)
            open[open_count++] = i;

    struct pour best = {0};
    int least_cost = INT32_MAX;
    for (int try = 0; try < TRIES_A_STEP; try++) {
        int from = random_below(random, bottles);
        int to = open[random_below(random, open_count)];
        int cost = 2 * bottle_top_run(board->bottles[to]) + bottle_height(board->bottles[from]);
        if (cost < least_cost &&
            bottle_top(board->bottles[to]) != bottle_top(board->bottles[from]) &&
            sort_can_unpour(board, from, to, 1)) {
            least_cost = cost;
            best = (struct pour){(uint8_t)from, (uint8_t)to};
        }
    }
    if (least_cost < INT32_MAX)
        unpour(walk, best.from, best.to, 1);
    return least_cost < INT32_MAX;
}

/* Empties bottle `from` into all the gaps, which leaves the others full, and moves it last. */
static bool close_walk(struct walk *walk, int from, int bottles)
{
    for (int to = 0; to < bottles; to++) {
        int gap = walk->board.capacity - bottle_height(walk->board.bottles[to]);
        if (to == from || gap == 0)
            continue;
        if (!sort_can_unpour(&walk->board, from, to, gap))
            return false;
        unpour(walk, from, to, gap);
    }
    int last = bottles - 1;
    walk->board.bottles[from] = walk->board.bottles[last];
    walk->board.bottles[last] = 0;
    for (int i = 0; i < walk->undone.length; i++) {
        uint8_t *ends[] = {&walk->undone.pours[i].from, &walk->undone.pours[i].to};
        for (int end = 0; end < 2; end++)
            if (*ends[end] == from || *ends[end] == last)
                *ends[end] = (uint8_t)(from + last - *ends[end]);
    }
    return true;
}

static void keep_if_more_mixed(const struct walk *walk, int bottles, struct walk *best)
{
    int to_beat = sort_moves_at_least(&best->board);
    if (sort_moves_at_least(&walk->board) + walk->board.capacity <= to_beat)
        return;
    for (int from = 0; from < bottles; from++) {
        bottle contents = walk->board.bottles[from];
        if (bottle_top_run(contents) != bottle_height(contents))
            continue;
        struct walk closed = *walk;
        if (close_walk(&closed, from, bottles) && sort_moves_at_least(&closed.board) > to_beat) {
            *best = closed;
            return;
        }
    }
}

/* Walks back from the solved position with one spare bottle, and keeps the most mixed position that
 * has the shape of a deal. */
static struct walk deal_backwards(struct sort_size size, struct random *random)
{
    int bottles = size.colours + 1;
    struct walk best = {.board = solved_board(size)};
    unpour(&best, 0, size.colours, 1);
    unpour(&best, 1, 0, 1);
    unpour(&best, size.colours, 1, 1);

    for (int i = 0; i < BACKWARD_WALKS; i++) {
        struct walk walk = {.board = solved_board(size)};
        while (walk.undone.length < size.colours * size.capacity * 2 &&
               step_backwards(&walk, bottles, random))
            keep_if_more_mixed(&walk, bottles, &best);
    }
    return best;
}

/* Each colour in turn tops up the bottle before it, so the first pours can hardly be missed. */
static struct walk short_walk(struct sort_size size, struct random *random)
{
    struct walk walk = {.board = solved_board(size)};
    int units = 1 + random_below(random, size.capacity / 2);
    for (int colour = 0; colour < size.colours; colour++)
        unpour(&walk, colour, colour > 0 ? colour - 1 : size.colours, units);
    for (int try = 0; try < MOST_SWAPS && walk.undone.length < size.mixing; try++) {
        int from = random_below(random, walk.board.count);
        int to = random_below(random, walk.board.count);
        struct walk next = walk;
        if (!sort_can_unpour(&walk.board, from, to, 1))
            continue;
        unpour(&next, from, to, 1);
        if (sort_moves_at_least(&next.board) == next.undone.length)
            walk = next;
    }
    return walk;
}

struct sort_board sort_deal_short(struct sort_size size, struct random *random)
{
    struct sort_board walked = short_walk(size, random).board;
    struct sort_board board = walked;
    uint8_t order[MOST_BOTTLES];
    for (int i = 0; i < board.count; i++)
        order[i] = (uint8_t)i;
    random_shuffle(random, order, board.count);
    for (int i = 0; i < board.count; i++)
        board.bottles[i] = walked.bottles[order[i]];
    return board;
}

struct sort_board sort_deal(struct sort_size size, struct random *random, struct solver *solver,
                            struct solution *solution)
{
    for (int steps = DEAL_STEPS; steps > 0; steps -= 4) {
        struct sort_board board = size.mixing ? mix(size, random) : sort_shuffle(size, random);
        solver_start(solver, &board, ANY_SOLUTION, POSITIONS_A_SHUFFLE);
        if (solver_run(solver, &steps, solution) == SEARCH_SOLVED && solution->length > 0)
            return board;
    }
    struct walk walk = deal_backwards(size, random);
    solution->length = walk.undone.length;
    for (int i = 0; i < solution->length; i++)
        solution->pours[i] = walk.undone.pours[solution->length - 1 - i];
    return walk.board;
}
