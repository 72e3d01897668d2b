#include "games/sort/rules.h"

#include <string.h>

static bool is_locked(const struct sort_board *board, int index)
{
    if (!board->kinds[index].lock)
        return false;
    bottle finished = bottle_with(0, board->kinds[index].lock - 1, board->capacity);
    for (int i = 0; i < board->count; i++)
        if (board->bottles[i] == finished)
            return false;
    return true;
}

int sort_pour_size(const struct sort_board *board, int from, int to)
{
    bottle source = board->bottles[from];
    bottle target = board->bottles[to];
    if (from == to || !source || is_locked(board, from) || is_locked(board, to))
        return 0;
    int room = sort_room_in(board, to);
    int run = bottle_top_run(source);
    if (board->rules != RULES_FREE && target && bottle_top(target) != bottle_top(source))
        return 0;
    return run <= room ? run : board->rules == RULES_MATCH ? room : 0;
}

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
        if (board->bottles[i] && !bottle_is_finished(board->bottles[i], board->capacity))
            return false;
    return true;
}

int sort_moves_at_least(const struct sort_board *board)
{
    int runs = 0;
    unsigned bottoms = 0;
    for (int i = 0; i < board->count; i++) {
        bottoms |= 1u << (board->bottles[i] & 15);
        for (bottle rest = board->bottles[i]; rest; rest >>= 4)
            runs += (rest & 15) != (rest >> 4 & 15);
    }
    return runs - __builtin_popcount(bottoms >> 1);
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
    }
    return seen;
}

struct sort_letters sort_default_letters(void)
{
    struct sort_letters letters;
    for (int colour = 0; colour < MOST_COLOURS; colour++)
        letters.of[colour] = (char)('a' + colour);
    return letters;
}

/* Letters up to "l" are the colours in order; later ones take the colours left over. */
static bool assign_colours(const int units[26], struct sort_letters *letters, int *capacity,
                           struct buffer *error)
{
    *letters = sort_default_letters();
    *capacity = 0;
    int spare = 0;
    for (int letter = 0; letter < 26; letter++) {
        if (units[letter] == 0)
            continue;
        if (*capacity && units[letter] != *capacity)
            return refuse(error,
                          "\"%c\" has %d units and another colour has %d; each colour must "
                          "fill exactly one bottle",
                          'a' + letter, units[letter], *capacity);
        *capacity = units[letter];
        if (letter < MOST_COLOURS)
            continue;
        while (spare < MOST_COLOURS && units[spare])
            spare++;
        if (spare == MOST_COLOURS)
            return refuse(error, "too many colours; at most %d are accepted", MOST_COLOURS);
        letters->of[spare++] = (char)('a' + letter);
    }
    if (*capacity < 2 || *capacity > LARGEST_CAPACITY)
        return refuse(error, "each colour has %d units; accepted: 2 to %d", *capacity,
                      LARGEST_CAPACITY);
    return true;
}

bool sort_parse(const char *text, struct sort_board *board, struct sort_letters *letters,
                struct buffer *error)
{
    int units[26] = {0};
    int count = 1;
    for (const char *at = text; *at; at++) {
        if (*at == ',')
            count++;
        else if (*at >= 'a' && *at <= 'z')
            units[*at - 'a']++;
        else
            return refuse(error, "a sort board is letters a to z between commas, like abab,baba,");
    }
    if (count < 2 || count > MOST_BOTTLES)
        return refuse(error, "the board has %d bottles; accepted: 2 to %d", count, MOST_BOTTLES);
    *board = (struct sort_board){.rules = board->rules, .count = count};
    if (!assign_colours(units, letters, &board->capacity, error))
        return false;

    for (int i = 0; *text; text++) {
        if (*text == ',') {
            i++;
            continue;
        }
        if (bottle_height(board->bottles[i]) == board->capacity)
            return refuse(error, "bottle %d holds more than the %d units that a colour has", i,
                          board->capacity);
        const char *letter = memchr(letters->of, *text, MOST_COLOURS);
        board->bottles[i] = bottle_with(board->bottles[i], (int)(letter - letters->of), 1);
    }
    return true;
}

void sort_print(const struct sort_board *board, const struct sort_letters *letters,
                struct buffer *out)
{
    for (int i = 0; i < board->count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        for (int level = 0; level < bottle_height(board->bottles[i]); level++)
            buffer_append(out, &letters->of[bottle_colour(board->bottles[i], level)], 1);
    }
}
