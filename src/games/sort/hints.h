/* Works out par and hints, a slice at a time, with one solver. */
#pragma once

#include "games/sort/solver.h"

enum { PAR_PENDING = -1, PAR_UNKNOWN = -2 };

/* Nearly every search ends within so many positions, and never touches the memory that a long one
 * needs. */
enum { BRIEF_ATTEMPT = 20000 };

enum advice_kind { ADVICE_PENDING, ADVICE_POUR, ADVICE_IMPOSSIBLE, ADVICE_UNKNOWN };

struct advice {
    enum advice_kind kind;
    struct pour pour;
};

enum search_task { TASK_NONE, TASK_PAR, TASK_SHORTEST_HINT, TASK_ANY_HINT };

struct plan {
    struct sort_board start;
    struct solution solution;
};

struct hints {
    struct solver *solver;
    enum search_task task;
    bool brief; /* the search is a first, small attempt */
    int par;
    struct sort_board searched; /* the position of the present or last search */
    enum advice_kind failure;   /* how that search ended, if without a solution */
    struct plan opening;        /* from the deal; a shortest one once par is known */
    struct plan latest;         /* from the last position that needed a search */
};

/* `known` is some way to win from `deal`, or NULL. */
void hints_start(struct hints *hints, const struct sort_board *deal, const struct solution *known);
/* Starts a search if it has to. Ask again after hints_work while the answer is pending. */
struct advice hints_ask(struct hints *hints, const struct sort_board *board);
/* The answer to the last question is no longer wanted. */
void hints_cancel(struct hints *hints);
void hints_work(struct hints *hints);
