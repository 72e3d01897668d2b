#include "games/sort/dealer.h"
#include "games/sort/ladder.h"
#include "games/sort/stages.h"
#include "games/sort/twists.h"
#include "unit/support/climbers.h"

enum { MOST_POURS = MOST_BOTTLES * MOST_BOTTLES, LONGEST_GAME = 1000 };

static const float pour_seconds[] = {[WEAK] = 2.5f, [MIDDLING] = 3, [STRONG] = 4};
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

/* A twist can make a dead end that still has pours. A player who meets twists starts again after so
 * many pours, and gives it longer each time. */
static int pours_until_restart(const struct sort_board *dealt, int restarts)
{
    return dealt->twists ? (3 + restarts) * sort_moves_at_least(dealt) : INT32_MAX;
}

/* Two times in three it takes a pour onto the same colour if there is one, and else any at all. */
static float sort_carelessly(const struct sort_board *dealt, struct random *random)
{
    struct sort_board board = *dealt;
    float seconds = 0;
    for (int made = 0, restarts = 0; !sort_is_won(&board) && seconds < PATIENCE; made++) {
        struct pour pours[MOST_POURS];
        struct pour alike[MOST_POURS];
        int count = list_pours(&board, pours);
        int alike_count = 0;
        for (int i = 0; i < count; i++)
            if (bottle_top(board.bottles[pours[i].from]) == bottle_top(board.bottles[pours[i].to]))
                alike[alike_count++] = pours[i];
        if (count == 0 || sort_is_stuck(&board) || made > pours_until_restart(dealt, restarts)) {
            board = *dealt;
            restarts += made > pours_until_restart(dealt, restarts);
            made = 0;
        } else if (alike_count > 0 && random_below(random, 3) > 0) {
            board = poured(board, alike[random_below(random, alike_count)]);
        } else {
            board = poured(board, pours[random_below(random, count)]);
        }
        seconds += pour_seconds[WEAK];
    }
    return seconds;
}

/* What keeps its units counts against the board while it is shut, and most if they are mixed. */
static int shut_in(const struct sort_board *board)
{
    int cost = 0;
    for (int i = 0; i < board->count; i++) {
        const struct sort_twist *twist = sort_twist_of(board, i);
        if (!twist->opener || sort_is_open(board, i))
            continue;
        int opener = sort_opener_of(board, i);
        cost += 4 + bottle_height(board->bottles[i]) +
                (opener == NO_BOTTLE ? 1 : max_int(bottle_runs(board->bottles[opener]) - 1, 0));
    }
    return cost;
}

/* Lower is better: few runs, nothing shut, and an empty bottle to work with. */
static int disorder(const struct sort_board *board)
{
    int empty = 0;
    for (int i = 0; i < board->count; i++)
        empty += board->bottles[i] == 0;
    return 4 * sort_moves_at_least(board) - (empty > 0) * 2 + shut_in(board);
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
        sum += random_next(
            &(struct random){(uint64_t)sort_kind_of(board, i) << 32 | board->bottles[i]});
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

/* The best pour that leads somewhere new; false if none does. The strong player looks two pours
 * ahead. The middling one looks at one, and less sharply. */
static bool choose_pour(enum climber climber, const struct sort_board *board,
                        const struct sort_cover *cover, const struct memory_of_game *memory,
                        struct random *random, struct pour *chosen)
{
    struct pour pours[MOST_POURS];
    struct sort_board seen = sort_as_seen(board, cover);
    int least = INT32_MAX;
    for (int i = list_pours(&seen, pours); i-- > 0;) {
        struct sort_board imagined = poured(seen, pours[i]);
        struct sort_board real = poured(*board, pours[i]);
        if (has_met(memory, &real))
            continue;
        int cost = climber == STRONG
                       ? (disorder_a_pour_on(&imagined) * 2 + disorder(&imagined)) * 4 +
                             random_below(random, 4)
                       : disorder(&imagined) + random_below(random, 7);
        if (cost < least) {
            least = cost;
            *chosen = pours[i];
        }
    }
    return least < INT32_MAX;
}

/* It takes a pour back when nothing new is left. */
static float sort_carefully(enum climber climber, const struct sort_board *dealt, bool hides,
                            struct random *random)
{
    static struct memory_of_game memory;
    static struct sort_board way[LONGEST_GAME];
    struct sort_cover cover = hides ? sort_cover_of(dealt) : (struct sort_cover){0};
    float seconds = 0;
    int depth = 0;
    way[0] = *dealt;
    memory.met[0] = likeness(dealt);
    memory.count = 1;
    for (int restarts = 0; depth >= 0 && !sort_is_won(&way[depth]) && seconds < PATIENCE;) {
        struct pour pour;
        if (memory.count > pours_until_restart(dealt, restarts)) {
            restarts++;
            depth = 0;
            memory.count = 1;
        } else if (choose_pour(climber, &way[depth], &cover, &memory, random, &pour)) {
            way[depth + 1] = poured(way[depth], pour);
            memory.met[memory.count++] = likeness(&way[depth + 1]);
            sort_uncover(&cover, &way[++depth]);
            seconds += pour_seconds[climber];
        } else {
            depth--;
            seconds += undo_seconds;
        }
    }
    return depth < 0 ? PATIENCE : seconds;
}

static struct deal_choice stage_choice(enum sort_rules rules, int rung)
{
    struct deal_choice choice = {.rung = rung, .twists = sort_stage(rules, rung).twists};
    unsigned fresh = choice.twists;
    for (int earlier = 0; earlier < rung; earlier++)
        fresh &= ~sort_stage(rules, earlier).twists;
    choice.is_lesson = fresh != 0;
    return choice;
}

static float climb_sort(struct attempt attempt, enum sort_rules rules)
{
    static struct solver *solver;
    solver = solver ? solver : solver_create();
    struct random random = random_stream(attempt.seed, "sort");
    struct deal deal = {stage_choice(rules, attempt.rung), .seed = attempt.seed};
    struct sort_dealt dealt = {0};
    if (attempt.has_twists && deal.choice.twists) {
        sort_choose_deal(&(struct sort_settings){.rules = (int)rules, .capacity = 4}, deal,
                         (struct sort_player){0}, solver, &dealt);
    } else {
        struct sort_rung stage = sort_rung(rules, attempt.rung);
        dealt.board = sort_deal(stage.size, &random, solver, &dealt.known);
        dealt.board.rules = rules;
        dealt.occasion.hides = stage.hides;
    }
    bool hides = dealt.occasion.hides || sort_hides(&dealt.board);
    return min_float(attempt.climber == WEAK
                         ? sort_carelessly(&dealt.board, &random)
                         : sort_carefully(attempt.climber, &dealt.board, hides, &random),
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
