#include "games/sort/ladder.h"
#include "unit/support/climbers.h"

enum { MOST_POURS = MOST_BOTTLES * MOST_BOTTLES, LONGEST_GAME = 1000 };

static const float pour_seconds[] = {[WEAK] = 2.5f, [STRONG] = 4};
static const float undo_seconds = 1.5f;

/* Not from a finished bottle, nor of units that cannot be seen. */
static int list_pours(const struct sort_board *board, struct pour pours[MOST_POURS])
{
    int count = 0;
    for (int from = 0; from < board->count; from++) {
        bottle source = board->bottles[from];
        if (bottle_is_finished(source, board->capacity) || bottle_top(source) == HIDDEN_COLOUR)
            continue;
        for (int to = 0; to < board->count; to++)
            if (sort_pour_size(board, from, to) > 0)
                pours[count++] = (struct pour){(uint8_t)from, (uint8_t)to};
    }
    return count;
}

static struct sort_board poured(struct sort_board board, struct pour pour)
{
    sort_transfer(&board, pour.from, pour.to, sort_pour_size(&board, pour.from, pour.to));
    return board;
}

/* Two times in three it takes a pour onto the same colour if there is one, and else any at all. */
static float sort_carelessly(const struct sort_board *dealt, struct random *random)
{
    struct sort_board board = *dealt;
    float seconds = 0;
    while (!sort_is_won(&board) && seconds < PATIENCE) {
        struct pour pours[MOST_POURS];
        struct pour alike[MOST_POURS];
        int count = list_pours(&board, pours);
        int alike_count = 0;
        for (int i = 0; i < count; i++)
            if (bottle_top(board.bottles[pours[i].from]) == bottle_top(board.bottles[pours[i].to]))
                alike[alike_count++] = pours[i];
        if (count == 0 || sort_is_stuck(&board))
            board = *dealt;
        else if (alike_count > 0 && random_below(random, 3) > 0)
            board = poured(board, alike[random_below(random, alike_count)]);
        else
            board = poured(board, pours[random_below(random, count)]);
        seconds += pour_seconds[WEAK];
    }
    return seconds;
}

/* Lower is better: few runs, and an empty bottle to work with. */
static int disorder(const struct sort_board *board)
{
    int empty = 0;
    for (int i = 0; i < board->count; i++)
        empty += board->bottles[i] == 0;
    return 4 * sort_moves_at_least(board) - (empty > 0) * 2;
}

static int disorder_a_pour_on(const struct sort_board *board)
{
    struct pour pours[MOST_POURS];
    int least = disorder(board);
    for (int i = list_pours(board, pours); i-- > 0;) {
        struct sort_board next = poured(*board, pours[i]);
        least = min_int(least, disorder(&next));
    }
    return least;
}

struct memory_of_game {
    uint64_t met[LONGEST_GAME];
    int count;
};

/* The same whatever the order of the bottles. */
static uint64_t likeness(const struct sort_board *board)
{
    uint64_t sum = 0;
    for (int i = 0; i < board->count; i++)
        sum += random_next(&(struct random){board->bottles[i]});
    return sum;
}

static bool has_met(const struct memory_of_game *memory, const struct sort_board *board)
{
    uint64_t wanted = likeness(board);
    for (int i = memory->count; i-- > 0;)
        if (memory->met[i] == wanted)
            return true;
    return false;
}

/* The best pour, looking two ahead, that leads somewhere new. Returns false if none does. */
static bool choose_pour(const struct sort_board *board, const struct sort_cover *cover,
                        const struct memory_of_game *memory, struct random *random,
                        struct pour *chosen)
{
    struct pour pours[MOST_POURS];
    struct sort_board seen = sort_as_seen(board, cover);
    int least = INT32_MAX;
    for (int i = list_pours(&seen, pours); i-- > 0;) {
        struct sort_board imagined = poured(seen, pours[i]);
        struct sort_board real = poured(*board, pours[i]);
        if (has_met(memory, &real))
            continue;
        int cost =
            (disorder_a_pour_on(&imagined) * 2 + disorder(&imagined)) * 4 + random_below(random, 4);
        if (cost < least) {
            least = cost;
            *chosen = pours[i];
        }
    }
    return least < INT32_MAX;
}

/* It takes a pour back when nothing new is left. */
static float sort_carefully(const struct sort_board *dealt, bool hides, struct random *random)
{
    static struct memory_of_game memory;
    static struct sort_board way[LONGEST_GAME];
    struct sort_cover cover = hides ? sort_cover_of(dealt) : (struct sort_cover){0};
    float seconds = 0;
    int depth = 0;
    way[0] = *dealt;
    memory.met[0] = likeness(dealt);
    memory.count = 1;
    while (depth >= 0 && !sort_is_won(&way[depth]) && seconds < PATIENCE) {
        struct pour pour;
        if (choose_pour(&way[depth], &cover, &memory, random, &pour)) {
            way[depth + 1] = poured(way[depth], pour);
            memory.met[memory.count++] = likeness(&way[depth + 1]);
            sort_uncover(&cover, &way[++depth]);
            seconds += pour_seconds[STRONG];
        } else {
            depth--;
            seconds += undo_seconds;
        }
    }
    return depth < 0 ? PATIENCE : seconds;
}

static float climb_sort(struct attempt attempt, enum sort_rules rules)
{
    enum climber climber = attempt.climber;
    struct solver *solver = solver_create();
    struct random random = random_stream(attempt.seed, "sort");
    struct sort_rung stage = sort_rung(rules, attempt.rung);
    struct solution known;
    struct sort_board board = sort_deal(stage.size, &random, solver, &known);
    board.rules = rules;
    solver_destroy(solver);
    return min_float(climber == STRONG ? sort_carefully(&board, stage.hides, &random)
                                       : sort_carelessly(&board, &random),
                     PATIENCE);
}

float climb_sort_free(struct attempt attempt)
{
    return climb_sort(attempt, RULES_FREE);
}

float climb_sort_match(struct attempt attempt)
{
    return climb_sort(attempt, RULES_MATCH);
}
