#include "games/sort/notation.h"

#include "games/sort/twists.h"

#include <string.h>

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

/* What follows a colon, up to the next colon or comma. */
static int twist_length(const char *text)
{
    return (int)strcspn(text, ":,");
}

static bool parse_value(const char *text, int length, struct sort_board *board, int index,
                        const struct sort_letters *letters, struct buffer *error)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    const char *name = twist->twist.name;
    char value = length == 2 ? text[1] : '\0';
    if (twist->value == VALUE_COLOUR) {
        const char *letter = memchr(letters->of, value, MOST_COLOURS);
        if (!letter || !(sort_colours_on(board) >> (letter - letters->of) & 1))
            return refuse(error, "bottle %d: %s needs a colour of the board, like %s=a", index,
                          name, name);
        board->kinds[index].colour = (uint8_t)(letter - letters->of);
    } else if (twist->value == VALUE_UNITS) {
        int least = max_int(bottle_height(board->bottles[index]), 1);
        if (value - '0' < least || value - '0' >= board->capacity)
            return refuse(error,
                          "bottle %d: %s needs the units that it holds, at least %d and fewer "
                          "than %d",
                          index, name, least, board->capacity);
        board->kinds[index].short_by = (uint8_t)(board->capacity - (value - '0'));
    } else if (length > 0) {
        return refuse(error, "bottle %d: %s takes no value", index, name);
    }
    return true;
}

static bool parse_twist(const char *text, struct sort_board *board, int index,
                        const struct sort_letters *letters, struct buffer *error)
{
    int length = (int)strcspn(text, "=:,");
    for (int row = TWIST_NONE + 1; row < TWIST_ROWS; row++) {
        const struct sort_twist *twist = &sort_twists[row];
        if (strncmp(twist->twist.name, text, (size_t)length) != 0 || twist->twist.name[length])
            continue;
        board->twists |= twist_bit(row);
        if (twist->hides && length == twist_length(text))
            return true;
        if (board->kinds[index].twist)
            return refuse(error, "bottle %d has two twists; accepted: one", index);
        board->kinds[index].twist = (uint8_t)row;
        return parse_value(text + length, twist_length(text) - length, board, index, letters,
                           error);
    }
    return refuse(error,
                  "bottle %d has an unknown twist; accepted: curtain=a, flower=a, short=2, "
                  "ice, sun and hidden",
                  index);
}

static bool parse_twists(const char *text, struct sort_board *board,
                         const struct sort_letters *letters, struct buffer *error)
{
    for (int i = 0; *text; text++) {
        i += *text == ',';
        if (*text == ':' && !parse_twist(text + 1, board, i, letters, error))
            return false;
    }
    for (int row = 0; row < TWIST_ROWS; row++) {
        int partner = (int)sort_twists[row].partner;
        if (partner && sort_count_of(board, partner) != (sort_count_of(board, row) > 0))
            return refuse(error, "%s needs one %s, which is not accepted without it",
                          sort_twists[row].twist.name, sort_twists[partner].twist.name);
    }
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
        else if (*at == ':')
            at += twist_length(at + 1);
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

    int i = 0;
    for (const char *at = text; *at; at++) {
        if (*at == ',' || *at == ':') {
            i += *at == ',';
            at += *at == ':' ? twist_length(at + 1) : 0;
            continue;
        }
        if (bottle_height(board->bottles[i]) == board->capacity)
            return refuse(error, "bottle %d holds more than the %d units that a colour has", i,
                          board->capacity);
        const char *letter = memchr(letters->of, *at, MOST_COLOURS);
        board->bottles[i] = bottle_with(board->bottles[i], (int)(letter - letters->of), 1);
    }
    return parse_twists(text, board, letters, error);
}

static void print_twist(const struct sort_board *board, int index,
                        const struct sort_letters *letters, struct buffer *out)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    struct bottle_kind kind = board->kinds[index];
    if (kind.twist)
        buffer_printf(out, ":%s", twist->twist.name);
    if (twist->value == VALUE_COLOUR)
        buffer_printf(out, "=%c", letters->of[kind.colour]);
    if (twist->value == VALUE_UNITS)
        buffer_printf(out, "=%d", board->capacity - kind.short_by);
    if (index == 0 && sort_hides(board))
        buffer_printf(out, ":%s", sort_twists[TWIST_HIDDEN].twist.name);
}

void sort_print(const struct sort_board *board, const struct sort_letters *letters,
                bool with_twists, struct buffer *out)
{
    for (int i = 0; i < board->count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        for (int level = 0; level < bottle_height(board->bottles[i]); level++)
            buffer_append(out, &letters->of[bottle_colour(board->bottles[i], level)], 1);
        if (with_twists)
            print_twist(board, i, letters, out);
    }
}
