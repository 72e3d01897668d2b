#include "games/sort/advisor.h"

#include <string.h>

enum {
    STEPS_A_SLICE = 500,
    /* Nearly every search ends within this, and never touches the memory that a long one needs. */
    BRIEF_ATTEMPT = 20000,
};

static bool same_position(const struct sort_board *a, const struct sort_board *b)
{
    return memcmp(a->bottles, b->bottles, sizeof(a->bottles)) == 0;
}

static void begin(struct advisor *advisor, enum advisor_task task, const struct sort_board *board,
                  int position_limit)
{
    advisor->task = task;
    advisor->searched = *board;
    advisor->brief = position_limit == BRIEF_ATTEMPT;
    advisor->failure = ADVICE_PENDING;
    solver_start(advisor->solver, board, task == TASK_ANY_HINT ? ANY_SOLUTION : SHORTEST_SOLUTION,
                 position_limit);
}

void advisor_start(struct advisor *advisor, const struct sort_board *deal,
                   const struct solution *known)
{
    advisor->par = PAR_PENDING;
    advisor->opening = (struct plan){.start = *deal};
    if (known)
        advisor->opening.solution = *known;
    advisor->latest.solution.length = 0;
    begin(advisor, TASK_PAR, deal, BRIEF_ATTEMPT);
}

static bool find_in_plan(const struct plan *plan, const struct sort_board *board, struct pour *pour)
{
    struct sort_board along = plan->start;
    for (int i = 0; i < plan->solution.length; i++) {
        *pour = plan->solution.pours[i];
        if (same_position(&along, board))
            return true;
        sort_transfer(&along, pour->from, pour->to, sort_pour_size(&along, pour->from, pour->to));
    }
    return false;
}

struct advice advisor_ask(struct advisor *advisor, const struct sort_board *board)
{
    struct advice advice = {.kind = ADVICE_PENDING};
    if (advisor->task == TASK_PAR)
        return advice;
    /* Plans are kept so that following hints reaches the end even where they are not shortest. */
    if (find_in_plan(&advisor->opening, board, &advice.pour) ||
        find_in_plan(&advisor->latest, board, &advice.pour))
        advice.kind = ADVICE_POUR;
    else if (same_position(&advisor->searched, board) && advisor->failure != ADVICE_PENDING)
        advice.kind = advisor->failure;
    else if (advisor->task == TASK_NONE || !same_position(&advisor->searched, board))
        begin(advisor, TASK_SHORTEST_HINT, board, BRIEF_ATTEMPT);
    return advice;
}

void advisor_withdraw(struct advisor *advisor)
{
    if (advisor->task != TASK_PAR)
        advisor->task = TASK_NONE;
}

void advisor_work(struct advisor *advisor)
{
    enum advisor_task task = advisor->task;
    if (task == TASK_NONE)
        return;
    struct plan *plan = task == TASK_PAR ? &advisor->opening : &advisor->latest;
    enum search_result result = solver_run(advisor->solver, &(int){STEPS_A_SLICE}, &plan->solution);
    if (result == SEARCH_RUNNING)
        return;
    /* Where par was out of reach a shortest hint most likely is too, so no more is spent on it. */
    bool hopeless = task == TASK_SHORTEST_HINT && advisor->par < 0;
    if (result == SEARCH_GAVE_UP && advisor->brief && !hopeless) {
        begin(advisor, task, &advisor->searched, MOST_POSITIONS);
        return;
    }
    advisor->task = TASK_NONE;
    if (task == TASK_PAR)
        advisor->par = result == SEARCH_SOLVED ? plan->solution.length : PAR_UNKNOWN;
    if (result == SEARCH_SOLVED)
        plan->start = advisor->searched;
    else if (result == SEARCH_IMPOSSIBLE)
        advisor->failure = ADVICE_IMPOSSIBLE;
    else if (task == TASK_SHORTEST_HINT)
        begin(advisor, TASK_ANY_HINT, &advisor->searched, BRIEF_ATTEMPT);
    else if (task == TASK_ANY_HINT)
        advisor->failure = ADVICE_UNKNOWN;
}
