#include "games/sort/twisted_deal.h"

#include "games/sort/notation.h"
#include "games/sort/rules.h"
#include "games/sort/twists.h"

#include <stdlib.h>

/* More walks follow only while the best is too tidy, or has a twist that does not matter. */
enum { FEWEST_WALKS = 6, WALKS_FOR_MIXING = 10, MOST_WALKS = 24, LESSON_COLOURS = 3 };
enum { SMALL_BOARD = 6, MOST_DETOURS = 12 };

unsigned sort_recipe_twists(const struct sort_recipe *recipe)
{
    unsigned twists = 0;
    for (int row = 0; row < TWIST_ROWS; row++)
        twists |= recipe->counts[row] > 0 ? twist_bit(row) : 0;
    return twists;
}

int sort_recipe_bottles(const struct sort_recipe *recipe)
{
    int count = recipe->colours + recipe->spare;
    for (int row = 0; row < TWIST_ROWS; row++)
        count += sort_twists[row].ending == ENDS_EMPTY ? recipe->counts[row] : 0;
    return count;
}

/* Each colour that opens something stays whole for a part of the walk, and two must be free to mix.
 */
static bool is_crowded(const struct sort_recipe *recipe)
{
    int keys = 0;
    int bottles = 0;
    for (int row = 0; row < TWIST_ROWS; row++) {
        const struct sort_twist *twist = &sort_twists[row];
        int count = twist->hides || twist->ending == ENDS_EMPTY ? 0 : recipe->counts[row];
        int partners = twist->partner && count > 0;
        keys += twist->partner ? partners : twist->opener ? count : 0;
        bottles += count + partners;
    }
    return keys > recipe->colours - 2 || bottles > recipe->colours;
}

static void thin_out(struct sort_recipe *recipe)
{
    while (is_crowded(recipe)) {
        int most = TWIST_NONE;
        for (int row = 0; row < TWIST_ROWS; row++)
            if (!sort_twists[row].hides && sort_twists[row].ending != ENDS_EMPTY &&
                recipe->counts[row] > recipe->counts[most])
                most = row;
        recipe->counts[most]--;
    }
}

/* A row of bottles that grows from its middle. */
struct lineup {
    struct sort_board board;
    uint8_t nth[MOST_BOTTLES];
};

static void line_up(struct lineup *lineup, int twist, int nth, bool is_left)
{
    struct sort_board *board = &lineup->board;
    int at = is_left ? 0 : board->count;
    for (int i = board->count++; i > at; i--) {
        board->kinds[i] = board->kinds[i - 1];
        lineup->nth[i] = lineup->nth[i - 1];
    }
    board->kinds[at] = (struct bottle_kind){.twist = (uint8_t)twist};
    lineup->nth[at] = (uint8_t)nth;
}

/* A partner is in the middle with its twist's bottles beside it, and those that end empty are at
 * the ends. */
static struct lineup line_up_all(const struct sort_recipe *recipe, struct random *random)
{
    struct lineup lineup = {
        .board = {.capacity = TWISTED_CAPACITY, .twists = sort_recipe_twists(recipe)}};
    int side = random_below(random, 2);
    uint8_t others[MOST_BOTTLES] = {0};
    for (int row = LAST_TWIST, count = 0; row > TWIST_NONE; row--) {
        const struct sort_twist *twist = &sort_twists[row];
        if (twist->partner && recipe->counts[row] > 0)
            line_up(&lineup, (int)twist->partner, 0, side++ % 2);
        for (int i = 0; i < recipe->counts[row] && !twist->hides; i++) {
            if (twist->partner)
                line_up(&lineup, row, i, side++ % 2);
            else if (twist->ending != ENDS_EMPTY)
                others[count++] = (uint8_t)row;
        }
    }
    int count = recipe->colours + recipe->spare - lineup.board.count;
    if (!recipe->is_symmetric)
        random_shuffle(random, others, count);
    for (int i = 0; i < count; i++)
        line_up(&lineup, others[i], 0, side++ % 2);
    for (int row = 0; row < TWIST_ROWS; row++)
        for (int i = 0; i < recipe->counts[row] && sort_twists[row].ending == ENDS_EMPTY; i++)
            line_up(&lineup, row, i, side++ % 2);
    return lineup;
}

static struct sort_board won_board(const struct sort_recipe *recipe, struct random *random)
{
    struct lineup lineup = line_up_all(recipe, random);
    struct sort_board *board = &lineup.board;
    uint8_t order[MOST_BOTTLES];
    for (int i = 0; i < MOST_BOTTLES; i++)
        order[i] = (uint8_t)i;
    random_shuffle(random, order, board->count);
    int shift = random_below(random, recipe->colours);
    int filled = 0;
    for (int ending = ENDS_FULL; ending >= ENDS_EITHER; ending--)
        for (int i = 0; i < board->count && filled < recipe->colours; i++)
            if ((int)sort_twist_of(board, order[i])->ending == ending)
                board->bottles[order[i]] =
                    bottle_with(0, (shift + filled++) % recipe->colours, board->capacity);
    for (int i = 0; i < board->count; i++)
        if (sort_twist_of(board, i)->prepare)
            sort_twist_of(board, i)->prepare(board, i, lineup.nth[i], random);
    return *board;
}

static int twist_lack(const struct sort_board *board, int index)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    return twist->lack ? twist->lack(board, index) : 0;
}

static int lack(const struct sort_board *board, int index)
{
    return twist_lack(board, index) + sort_is_finished(board, index);
}

/* Once a bottle that waits for another is shut, no step can put more into it. */
static bool shuts_too_soon(const struct sort_board *board)
{
    for (int i = 0; i < board->count; i++)
        if (sort_twist_of(board, i)->opener && twist_lack(board, i) > 0 && !sort_is_open(board, i))
            return true;
    return false;
}

struct step {
    int from, to, units, worth;
};

/* No step can put units into it, so the room that it gains is lost to the walk. */
static bool is_sink(const struct sort_board *board, int index)
{
    return sort_twist_of(board, index)->keeps && !sort_twist_of(board, index)->opener;
}

/* A step should help the twists, and then bring the mixing nearer to the aim. Landing on a long run
 * buries units that could have been mixed. Sinks are drained last. */
static int worth_of(struct sort_board *board, struct step step, int missing, bool drains)
{
    bottle source = board->bottles[step.from];
    bottle target = board->bottles[step.to];
    int before = lack(board, step.from) + lack(board, step.to);
    sort_transfer(board, step.from, step.to, step.units);
    int helped = before - lack(board, step.from) - lack(board, step.to);
    board->bottles[step.from] = source;
    board->bottles[step.to] = target;

    if (is_sink(board, step.from) && !drains)
        helped = -1;
    int splits = step.units < bottle_top_run(source);
    int buried = max_int(bottle_top_run(target) - 1, 0);
    return 8 * helped + (missing > 0 ? 4 * splits - 5 * buried - 2 * step.units : -8 * splits) -
           bottle_height(source);
}

static bool is_allowed(const struct sort_board *board, struct step step)
{
    if (!sort_can_unpour(board, step.from, step.to, step.units))
        return false;
    struct sort_board before = *board;
    sort_transfer(&before, step.from, step.to, step.units);
    return !shuts_too_soon(&before);
}

/* Returns false if no pour can have led here, other than the reverse of `last`. */
static bool step_back(struct sort_board *board, int aim, bool is_late, struct step *last,
                      struct random *random)
{
    int missing = aim - sort_moves_at_least(board);
    int to_drain = 0;
    for (int i = 0; i < board->count; i++)
        to_drain += is_sink(board, i) ? twist_lack(board, i) : 0;
    struct step best = {.worth = INT32_MIN};
    for (int to = 0; to < board->count; to++) {
        int room = sort_room_in(board, to);
        for (int from = 0; from < board->count && room > 0; from++) {
            bottle source = board->bottles[from];
            if (bottle_top(source) == bottle_top(board->bottles[to]) ||
                (from == last->to && to == last->from))
                continue;
            for (int units = min_int(bottle_top_run(source), room); units > 0; units--) {
                struct step step = {from, to, units, .worth = 0};
                step.worth = worth_of(board, step, missing, is_late || missing <= to_drain) +
                             (int)(random_next(random) & 7);
                if (step.worth > best.worth && is_allowed(board, step))
                    best = step;
            }
        }
    }
    if (best.units > 0)
        sort_transfer(board, best.from, best.to, best.units);
    *last = best;
    return best.units > 0;
}

struct start {
    struct sort_board board;
    int lack, miss, cost;
};

/* Bottles that are full or empty are quicker to take in. Under the free rules, each move by which
 * par exceeds the estimate makes a large board's par about twenty times slower to find. */
static struct start judge(const struct sort_board *board, int aim, int steps)
{
    struct start start = {*board, .miss = abs(aim - sort_moves_at_least(board))};
    for (int i = 0; i < board->count; i++) {
        start.lack += lack(board, i);
        start.cost += board->bottles[i] && sort_room_in(board, i) > 0;
    }
    int detours = board->rules == RULES_FREE && board->count > SMALL_BOARD
                      ? steps - sort_moves_at_least(board)
                      : 0;
    start.cost += 1000 * start.lack + 4 * start.miss + 6 * max_int(detours - 3, 0);
    return start;
}

/* Taking a twist away forbids no pour, so the board can still be won. */
static void drop_open_twists(struct sort_board *board)
{
    const struct sort_board before = *board;
    for (int i = 0; i < board->count; i++)
        if (sort_twist_of(&before, i)->lack && sort_is_open(&before, i))
            board->kinds[i] = (struct bottle_kind){0};
    for (int row = 0; row < TWIST_ROWS; row++)
        if (!sort_twists[row].hides && sort_count_of(board, row) == 0)
            board->twists &= ~twist_bit(row);
}

struct sort_board sort_deal_twisted(struct sort_recipe recipe, enum sort_rules rules,
                                    struct random *random)
{
    thin_out(&recipe);
    struct start best = {.cost = INT32_MAX};
    for (int walk = 0; walk < (best.lack > 0   ? MOST_WALKS
                               : best.miss > 0 ? WALKS_FOR_MIXING
                                               : FEWEST_WALKS);
         walk++) {
        struct sort_board board = won_board(&recipe, random);
        board.rules = rules;
        struct step last = {0};
        for (int steps = 1;
             steps <= recipe.mixing + MOST_DETOURS &&
             step_back(&board, recipe.mixing, steps > recipe.mixing - 2, &last, random);
             steps++) {
            struct start start = judge(&board, recipe.mixing, steps);
            if (start.cost <= best.cost)
                best = start;
            if (start.lack == 0 && start.miss == 0)
                break;
        }
    }
    drop_open_twists(&best.board);
    return best.board;
}

struct sort_board sort_deal_lesson(int twist, struct random *random)
{
    struct sort_board written = {0};
    struct buffer error = {0};
    if (!sort_parse(sort_twists[twist].lesson, &written, &(struct sort_letters){0}, &error))
        abort();
    struct sort_board board = written;
    bool is_mirrored = random_below(random, 2);
    int shift = random_below(random, LESSON_COLOURS);
    for (int i = 0; i < board.count; i++) {
        int at = is_mirrored ? board.count - 1 - i : i;
        board.kinds[i] = written.kinds[at];
        if (sort_twist_of(&board, i)->value == VALUE_COLOUR)
            board.kinds[i].colour = (uint8_t)((board.kinds[i].colour + shift) % LESSON_COLOURS);
        board.bottles[i] = 0;
        for (bottle rest = written.bottles[at]; rest; rest >>= 4)
            board.bottles[i] =
                bottle_with(board.bottles[i], (bottle_colour(rest, 0) + shift) % LESSON_COLOURS, 1);
    }
    return board;
}
