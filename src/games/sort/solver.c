/* A* over positions whose bottles are sorted by kind and contents, guided by sort_moves_at_least.
 *
 * A pour lowers that estimate by one, leaves it, or raises it by one. A position is expanded once
 * for each of those three kinds, each only when its turn comes, so hopeless successors are never
 * stored, and the first way found to a position is a shortest one. For ANY_SOLUTION the estimate
 * is weighted, which heads straight for a goal. */
#include "games/sort/solver.h"

#include "base/alloc.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
    HASTY_WEIGHT = 4,
    PRIORITIES = LONGEST_SOLUTION + HASTY_WEIGHT * (MOST_COLOURS * LARGEST_CAPACITY + 2),
    NODE_BYTES = 8 << 20,
    NO_NODE = 0,
    TABLE_GROWTH = 8,
    SMALLEST_TABLE = 2 * MOST_POSITIONS / (TABLE_GROWTH * TABLE_GROWTH * TABLE_GROWTH),
};

struct node {
    uint32_t parent, next_in_queue;
    uint16_t depth;
    uint8_t estimate;
    int8_t change; /* the kind of successor to make next: -1, 0 or 1 */
    uint8_t packed[];
};

struct solver {
    struct sort_board start;
    struct sort_board sorted; /* has the kinds in the order of a packed position */
    int weight;
    size_t bottle_bytes, packed_bytes, node_bytes;
    uint32_t node_count, node_limit, table_size;
    uint32_t goal;
    bool cut_short; /* some position was left out */
    int lowest_priority;
    uint32_t queues[PRIORITIES];
    uint32_t table[2 * MOST_POSITIONS];
    void *nodes;
};

struct solver *solver_create(void)
{
    struct solver *solver = NEW(struct solver);
    solver->nodes = alloc_array(NODE_BYTES, 1);
    return solver;
}

void solver_destroy(struct solver *solver)
{
    free(solver->nodes);
    free(solver);
}

void solver_discard(struct solver *solver)
{
    alloc_discard(solver->table, sizeof(solver->table));
    alloc_discard(solver->nodes, NODE_BYTES);
}

/* Numbered from 1. */
static struct node *node_at(const struct solver *solver, uint32_t number)
{
    return (void *)((char *)solver->nodes + number * solver->node_bytes);
}

static void pack(const struct solver *solver, const struct sort_board *board, uint8_t *packed)
{
    uint64_t sorted[MOST_BOTTLES];
    for (int i = 0; i < board->count; i++) {
        uint64_t key = (uint64_t)sort_kind_of(board, i) << 32 | board->bottles[i];
        int at = i;
        for (; at > 0 && sorted[at - 1] < key; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = key;
    }
    for (int i = 0; i < board->count; i++)
        for (size_t byte = 0; byte < solver->bottle_bytes; byte++)
            *packed++ = (uint8_t)(sorted[i] >> 8 * byte);
}

static struct sort_board with_kinds_sorted(const struct sort_board *board)
{
    struct sort_board sorted = *board;
    for (int i = 0; i < board->count; i++) {
        int at = i;
        for (; at > 0 && sort_kind_of(&sorted, at - 1) < sort_kind_of(board, i); at--)
            sorted.kinds[at] = sorted.kinds[at - 1];
        sorted.kinds[at] = board->kinds[i];
    }
    return sorted;
}

static struct sort_board unpack(const struct solver *solver, const uint8_t *packed)
{
    struct sort_board board = solver->sorted;
    for (int i = 0; i < board.count; i++) {
        board.bottles[i] = 0;
        for (size_t byte = 0; byte < solver->bottle_bytes; byte++)
            board.bottles[i] |= (bottle)*packed++ << 8 * byte;
    }
    return board;
}

/* Queues the node at the priority that its next successors will have. Last in is first out, which
 * goes deep among equals. */
static void enqueue(struct solver *solver, uint32_t number)
{
    struct node *node = node_at(solver, number);
    int priority = node->depth + 1 + solver->weight * (node->estimate + node->change);
    node->next_in_queue = solver->queues[priority];
    solver->queues[priority] = number;
    solver->lowest_priority = min_int(solver->lowest_priority, priority);
}

/* The place in the table that has this position, or the free one where it belongs. */
static uint32_t *slot_for(struct solver *solver, const uint8_t *packed)
{
    for (uint32_t at = (uint32_t)(hash_bytes(0, packed, solver->packed_bytes) >> 32);; at++) {
        uint32_t *slot = &solver->table[at & (solver->table_size - 1)];
        if (*slot == NO_NODE ||
            memcmp(node_at(solver, *slot)->packed, packed, solver->packed_bytes) == 0)
            return slot;
    }
}

/* Most searches are small, and should neither clear nor occupy the whole table. */
static void resize_table(struct solver *solver, uint32_t size)
{
    solver->table_size = size;
    memset(solver->table, 0, sizeof(*solver->table) * size);
    for (uint32_t number = 1; number <= solver->node_count; number++)
        *slot_for(solver, node_at(solver, number)->packed) = number;
}

static void add_position(struct solver *solver, const struct sort_board *board, uint32_t parent,
                         int depth, int estimate)
{
    struct node *node = node_at(solver, solver->node_count + 1);
    pack(solver, board, node->packed);
    uint32_t *slot = slot_for(solver, node->packed);
    if (*slot != NO_NODE)
        return;
    if (solver->node_count == solver->node_limit || depth > LONGEST_SOLUTION) {
        solver->cut_short = true;
        return;
    }
    *slot = ++solver->node_count;
    if (2 * solver->node_count > solver->table_size)
        resize_table(solver, solver->table_size * TABLE_GROWTH);
    node->parent = parent;
    node->depth = (uint16_t)depth;
    node->estimate = (uint8_t)estimate;
    node->change = -1;
    if (estimate == 0)
        solver->goal = solver->node_count;
    else
        enqueue(solver, solver->node_count);
}

void solver_start(struct solver *solver, const struct sort_board *board, enum search_goal goal,
                  int position_limit)
{
    solver->start = *board;
    solver->sorted = with_kinds_sorted(board);
    solver->weight = goal == SHORTEST_SOLUTION ? 1 : HASTY_WEIGHT;
    solver->bottle_bytes = (size_t)(board->capacity + 1) / 2;
    solver->packed_bytes = solver->bottle_bytes * (size_t)board->count;
    solver->node_bytes = sizeof(struct node) + (solver->packed_bytes + 3) / 4 * 4;
    solver->node_limit = (uint32_t)min_int(min_int(position_limit, MOST_POSITIONS),
                                           (int)(NODE_BYTES / solver->node_bytes) - 2);
    memset(solver->queues, 0, sizeof(solver->queues));
    solver->lowest_priority = PRIORITIES;
    solver->node_count = 0;
    resize_table(solver, SMALLEST_TABLE);
    solver->goal = NO_NODE;
    solver->cut_short = false;
    add_position(solver, board, NO_NODE, 0, sort_moves_at_least(board));
}

/* What the pour does to the estimate. `bottoms` counts the bottles with each colour lowest. */
static int estimate_change(bottle source, bottle target, int units, const uint8_t *bottoms)
{
    int colour = bottle_top(source);
    int runs = (bottle_top(target) != colour) - (units == bottle_top_run(source));
    int bottoms_after = bottoms[colour + 1] + !target - (units == bottle_height(source));
    return runs - ((bottoms_after > 0) - (bottoms[colour + 1] > 0));
}

static void expand(struct solver *solver, uint32_t number)
{
    struct node *node = node_at(solver, number);
    const struct sort_board board = unpack(solver, node->packed);
    uint8_t bottoms[16] = {0};
    int targets[MOST_BOTTLES];
    int target_count = 0;
    for (int i = 0; i < board.count; i++) {
        bottoms[board.bottles[i] & 15]++;
        bool second_empty = i > 0 && !board.bottles[i - 1] &&
                            sort_kind_of(&board, i - 1) == sort_kind_of(&board, i);
        if (sort_room_in(&board, i) > 0 && !second_empty)
            targets[target_count++] = i;
    }

    int change = (int)node->change;
    if (++node->change <= 1)
        enqueue(solver, number);
    for (int from = 0; from < board.count; from++) {
        for (int i = 0; board.bottles[from] && i < target_count && solver->goal == NO_NODE; i++) {
            int to = targets[i];
            int units = sort_pour_size(&board, from, to);
            if (units == 0 ||
                estimate_change(board.bottles[from], board.bottles[to], units, bottoms) != change)
                continue;
            struct sort_board next = board;
            sort_transfer(&next, from, to, units);
            add_position(solver, &next, number, node->depth + 1, node->estimate + change);
        }
    }
}

/* Nodes have lost the order of their bottles, so each pour is found again on the real board. */
static struct pour replay_step(const struct solver *solver, struct sort_board *board,
                               const struct node *wanted)
{
    for (int pair = 0; pair < board->count * board->count; pair++) {
        struct pour pour = {(uint8_t)(pair / board->count), (uint8_t)(pair % board->count)};
        int units = sort_pour_size(board, pour.from, pour.to);
        if (units == 0)
            continue;
        struct sort_board next = *board;
        sort_transfer(&next, pour.from, pour.to, units);
        uint8_t packed[sizeof(next.bottles)];
        pack(solver, &next, packed);
        if (memcmp(packed, wanted->packed, solver->packed_bytes) == 0) {
            *board = next;
            return pour;
        }
    }
    abort();
}

static void write_solution(const struct solver *solver, struct solution *solution)
{
    uint32_t trail[LONGEST_SOLUTION + 1] = {0};
    for (uint32_t number = solver->goal; number != NO_NODE;
         number = node_at(solver, number)->parent)
        trail[node_at(solver, number)->depth] = number;
    struct sort_board board = solver->start;
    solution->length = node_at(solver, solver->goal)->depth;
    for (int i = 0; i < solution->length; i++)
        solution->pours[i] = replay_step(solver, &board, node_at(solver, trail[i + 1]));
}

enum search_result solver_run(struct solver *solver, int *steps, struct solution *solution)
{
    for (; solver->goal == NO_NODE; --*steps) {
        while (solver->lowest_priority < PRIORITIES && !solver->queues[solver->lowest_priority])
            solver->lowest_priority++;
        if (solver->cut_short)
            return SEARCH_GAVE_UP;
        if (solver->lowest_priority == PRIORITIES)
            return SEARCH_IMPOSSIBLE;
        if (*steps <= 0)
            return SEARCH_RUNNING;
        uint32_t number = solver->queues[solver->lowest_priority];
        solver->queues[solver->lowest_priority] = node_at(solver, number)->next_in_queue;
        expand(solver, number);
    }
    write_solution(solver, solution);
    return SEARCH_SOLVED;
}
