#include "games/sort/history.h"

#include <string.h>

void sort_history_push(struct sort_history *history, struct sort_step step)
{
    if (history->length == LONGEST_HISTORY) {
        history->length = LONGEST_HISTORY / 2 + 1;
        history->steps[0].units = 0;
        memmove(history->steps + 1, history->steps + LONGEST_HISTORY / 2,
                sizeof(*history->steps) * (LONGEST_HISTORY / 2));
    }
    history->steps[history->length++] = step;
}

const struct sort_step *sort_history_pop(struct sort_history *history)
{
    return history->length > 0 ? &history->steps[--history->length] : NULL;
}
