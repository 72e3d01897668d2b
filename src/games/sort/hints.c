#include "games/sort/hints.h"

enum { STEPS_A_SLICE = 500 };

static void begin(struct hints *hints, enum search_task task, const struct sort_board *board,
                  int position_limit)
{
    hints->task = task;
    hints->searched = *board;
    hints->brief = position_limit == BRIEF_ATTEMPT;
    hints->failure = ADVICE_PENDING;
    solver_start(hints->solver, board, task == TASK_ANY_HINT ? ANY_SOLUTION : SHORTEST_SOLUTION,
                 position_limit);
}

void hints_start(struct hints *hints, const struct sort_board *deal, const struct solution *known)
{
    hints->par = PAR_PENDING;
    hints->opening = (struct plan){.start = *deal};
    if (known)
        hints->opening.solution = *known;
    /* A player may be following it when a shortest one takes its place. */
    hints->latest = hints->opening;
    begin(hints, TASK_PAR, deal, BRIEF_ATTEMPT);
}

static bool find_in_plan(const struct plan *plan, const struct sort_board *board, struct pour *pour)
{
    struct sort_board along = plan->start;
    for (int i = 0; i < plan->solution.length; i++) {
        *pour = plan->solution.pours[i];
        if (sort_same_position(&along, board))
            return true;
        sort_transfer(&along, pour->from, pour->to, sort_pour_size(&along, pour->from, pour->to));
    }
    return false;
}

/* Up to the hardest standard level, and on any stage with twists, par comes quickly, and a hint
 * waits to be a shortest one. */
static bool par_is_quick(const struct sort_board *board)
{
    int units = 0;
    for (int i = 0; i < board->count; i++)
        units += bottle_height(board->bottles[i]);
    return units <= (board->rules == RULES_FREE && !board->twists ? 24 : 48);
}

struct advice hints_ask(struct hints *hints, const struct sort_board *board)
{
    struct advice advice = {.kind = ADVICE_PENDING};
    if (hints->task == TASK_PAR && par_is_quick(board))
        return advice;
    /* Plans are kept so that following hints reaches the end even where they are not shortest. */
    if (find_in_plan(&hints->opening, board, &advice.pour) ||
        find_in_plan(&hints->latest, board, &advice.pour))
        advice.kind = ADVICE_POUR;
    else if (sort_same_position(&hints->searched, board) && hints->failure != ADVICE_PENDING)
        advice.kind = hints->failure;
    else if (hints->task <= TASK_PAR || !sort_same_position(&hints->searched, board))
        begin(hints, hints->par == PAR_PENDING ? TASK_ANY_HINT : TASK_SHORTEST_HINT, board,
              BRIEF_ATTEMPT);
    return advice;
}

void hints_cancel(struct hints *hints)
{
    if (hints->task != TASK_PAR)
        hints->task = TASK_NONE;
}

void hints_work(struct hints *hints)
{
    /* A hint may have interrupted the search for par. */
    if (hints->task == TASK_NONE && hints->par == PAR_PENDING)
        begin(hints, TASK_PAR, &hints->opening.start, BRIEF_ATTEMPT);
    enum search_task task = hints->task;
    if (task == TASK_NONE)
        return;
    struct plan *plan = task == TASK_PAR ? &hints->opening : &hints->latest;
    enum search_result result = solver_run(hints->solver, &(int){STEPS_A_SLICE}, &plan->solution);
    if (result == SEARCH_RUNNING)
        return;
    /* Where par was out of reach a shortest hint most likely is too, so no more is spent on it. */
    bool out_of_reach = task == TASK_SHORTEST_HINT && hints->par < 0;
    if (result == SEARCH_GAVE_UP && hints->brief && !out_of_reach) {
        begin(hints, task, &hints->searched, MOST_POSITIONS);
        return;
    }
    hints->task = TASK_NONE;
    if (task == TASK_PAR)
        hints->par = result == SEARCH_SOLVED ? plan->solution.length : PAR_UNKNOWN;
    if (result == SEARCH_SOLVED)
        plan->start = hints->searched;
    else if (result == SEARCH_IMPOSSIBLE)
        hints->failure = ADVICE_IMPOSSIBLE;
    else if (task == TASK_SHORTEST_HINT)
        begin(hints, TASK_ANY_HINT, &hints->searched, BRIEF_ATTEMPT);
    else if (task == TASK_ANY_HINT)
        hints->failure = ADVICE_UNKNOWN;
}
