#include "games/2048/hints.h"

#include "games/2048/puzzle.h"

enum { LONGEST_LESSON = 8 };

/* Where new tiles come, it is sure only of a win in one move. A lesson may bring the next piece
 * only once the last is used, so it goes a tile at a time. */
static int exact_move(const struct tile_plan *plan, const struct tile_position *position)
{
    int left = tiles_moves_left(plan, position);
    bool is_lesson = plan->spawn == 0 && left < 0;
    int goal = is_lesson ? tiles_highest(&position->grid) + 1 : plan->target;
    int moves = is_lesson ? LONGEST_LESSON : plan->spawn > 0 ? 1 : left;
    struct tile_solution found = tiles_solve(&position->grid, goal, moves, INT32_MAX);
    return found.length > 0 ? (int)found.first : NO_MOVE;
}

void tile_adviser_ask(struct tile_adviser *adviser, const struct tile_plan *plan,
                      const struct tile_position *position)
{
    if (adviser->state != ADVICE_NONE)
        return;
    adviser->move = plan->twists ? exact_move(plan, position) : NO_MOVE;
    adviser->state = adviser->move != NO_MOVE || plan->spawn == 0 ? ADVICE_READY : ADVICE_SEARCHING;
    if (adviser->state == ADVICE_SEARCHING)
        tile_solver_start(&adviser->solver, &position->grid, plan->fours,
                          tiles_count_doublers(plan->twists) ? plan->target : 0);
}

void tile_adviser_work(struct tile_adviser *adviser)
{
    if (adviser->state == ADVICE_SEARCHING && tile_solver_run(&adviser->solver, &adviser->move))
        adviser->state = ADVICE_READY;
}

void tile_adviser_forget(struct tile_adviser *adviser)
{
    adviser->state = ADVICE_NONE;
}
