#include "games/sort/board.h"

#include <string.h>

void sort_transfer(struct sort_board *board, int from, int to, int units)
{
    board->bottles[to] = bottle_with(board->bottles[to], bottle_top(board->bottles[from]), units);
    board->bottles[from] = bottle_without(board->bottles[from], units);
}

bool sort_same_position(const struct sort_board *a, const struct sort_board *b)
{
    return memcmp(a->bottles, b->bottles, sizeof(a->bottles)) == 0;
}

bool sort_is_won(const struct sort_board *board)
{
    for (int i = 0; i < board->count; i++)
        if (board->bottles[i] && !sort_is_finished(board, i))
            return false;
    return true;
}

int sort_moves_at_least(const struct sort_board *board)
{
    int runs = 0;
    unsigned bottoms = 0;
    for (int i = 0; i < board->count; i++) {
        bottoms |= 1u << (board->bottles[i] & 15);
        runs += bottle_runs(board->bottles[i]);
    }
    return runs - __builtin_popcount(bottoms >> 1);
}

unsigned sort_colours_on(const struct sort_board *board)
{
    unsigned colours = 0;
    for (int i = 0; i < board->count; i++)
        for (bottle rest = board->bottles[i]; rest; rest >>= 4)
            colours |= 1u << bottle_colour(rest, 0);
    return colours;
}

int sort_count_of(const struct sort_board *board, int twist)
{
    int count = 0;
    for (int i = 0; i < board->count; i++)
        count += board->kinds[i].twist == twist;
    return count;
}
