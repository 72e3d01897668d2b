#include "games/sort/rules.h"

#include "games/sort/twists.h"

bool sort_is_held(const struct sort_board *board, int index)
{
    return board->twists && (sort_is_finished(board, index) ||
                             (sort_twist_of(board, index)->keeps && !sort_is_open(board, index)));
}

bool sort_is_barred(const struct sort_board *board, int index, int colour)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    return twist->takes && !twist->takes(board, index, colour);
}

int sort_pour_size(const struct sort_board *board, int from, int to)
{
    bottle source = board->bottles[from];
    bottle target = board->bottles[to];
    if (from == to || !source)
        return 0;
    int room = sort_room_in(board, to);
    int run = bottle_top_run(source);
    if (board->rules != RULES_FREE && target && bottle_top(target) != bottle_top(source))
        return 0;
    int units = run <= room ? run : board->rules == RULES_MATCH ? room : 0;
    if (units > 0 && board->twists &&
        (sort_is_held(board, from) || sort_is_barred(board, to, bottle_top(source))))
        return 0;
    return units;
}

bool sort_can_unpour(const struct sort_board *board, int from, int to, int units)
{
    if (from == to || units < 1 || units > bottle_top_run(board->bottles[from]) ||
        units > sort_room_in(board, to))
        return false;
    struct sort_board before = *board;
    sort_transfer(&before, from, to, units);
    return sort_pour_size(&before, to, from) == units;
}

static bool is_listed(const struct sort_board *boards, int count, const struct sort_board *board)
{
    for (int i = 0; i < count; i++)
        if (sort_same_position(&boards[i], board))
            return true;
    return false;
}

/* Pours that leave part of a run behind, or only change a run's bottle, gain nothing by themselves.
 * They may make room for one that does, so they are followed. */
bool sort_is_stuck(const struct sort_board *board)
{
    struct sort_board seen[32] = {*board};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int pair = 0; pair < board->count * board->count; pair++) {
            int from = pair / board->count;
            int to = pair % board->count;
            int units = sort_pour_size(&seen[i], from, to);
            bottle source = seen[i].bottles[from];
            bool changes_bottle = units == bottle_height(source) && !seen[i].bottles[to];
            if (units == 0 ||
                (changes_bottle && sort_kind_of(board, from) == sort_kind_of(board, to)))
                continue;
            if ((units == bottle_top_run(source) && !changes_bottle) || count == COUNT(seen))
                return false;
            seen[count] = seen[i];
            sort_transfer(&seen[count], from, to, units);
            count += !is_listed(seen, count, &seen[count]);
        }
    }
    return !sort_is_won(board);
}

struct sort_cover sort_cover_of(const struct sort_board *board)
{
    struct sort_cover cover = {0};
    for (int i = 0; i < board->count; i++)
        cover.units[i] =
            (uint8_t)(bottle_height(board->bottles[i]) - bottle_top_run(board->bottles[i]));
    return cover;
}

void sort_uncover(struct sort_cover *cover, const struct sort_board *board)
{
    struct sort_cover most = sort_cover_of(board);
    for (int i = 0; i < board->count; i++)
        cover->units[i] = (uint8_t)min_int(cover->units[i], most.units[i]);
}

struct sort_board sort_as_seen(const struct sort_board *board, const struct sort_cover *cover)
{
    struct sort_board seen = *board;
    for (int i = 0; i < board->count; i++) {
        int bits = 4 * cover->units[i];
        seen.bottles[i] =
            board->bottles[i] >> bits << bits | bottle_with(0, HIDDEN_COLOUR, cover->units[i]);
        if (sort_is_veiled(board, i))
            seen.bottles[i] = bottle_with(0, HIDDEN_COLOUR, bottle_height(board->bottles[i]));
    }
    return seen;
}
