/* Colour Sort's positions and pours. */
#pragma once

#include "base/buffer.h"

enum { MOST_BOTTLES = 16, MOST_COLOURS = 12, LARGEST_CAPACITY = 8 };

/* The last allows only what both of the others do. Nobody plays by it; it is for dealing. */
enum sort_rules { RULES_FREE, RULES_MATCH, RULES_BOTH };

/* What a hidden unit has for a colour. */
enum { HIDDEN_COLOUR = MOST_COLOURS };

/* Four bits a unit, bottom first: its colour plus one. */
typedef uint32_t bottle;

/* A 1 in the four bits of each unit. */
#define EVERY_UNIT (UINT32_MAX / 15)

/* {0} is a plain bottle, which holds exactly one colour's units. */
struct bottle_kind {
    uint8_t short_by; /* units fewer than that, so it must end empty */
    uint8_t lock;     /* a colour plus one: it neither gives nor takes until that is finished */
};

struct sort_board {
    enum sort_rules rules;
    int count, capacity;
    bottle bottles[MOST_BOTTLES];
    struct bottle_kind kinds[MOST_BOTTLES];
};

struct pour {
    uint8_t from, to;
};

static inline int bottle_height(bottle contents)
{
    return contents ? (35 - __builtin_clz(contents)) / 4 : 0;
}

static inline int bottle_colour(bottle contents, int level)
{
    return (int)(contents >> 4 * level & 15) - 1;
}

/* -1 if it is empty. */
static inline int bottle_top(bottle contents)
{
    return contents ? bottle_colour(contents, bottle_height(contents) - 1) : -1;
}

static inline int bottle_top_run(bottle contents)
{
    bottle differing = contents ^ (bottle)(bottle_top(contents) + 1) * EVERY_UNIT;
    int height = bottle_height(contents);
    return height - bottle_height(differing & (bottle)(((uint64_t)1 << 4 * height) - 1));
}

static inline bottle bottle_with(bottle contents, int colour, int units)
{
    uint64_t run = (uint64_t)(colour + 1) * EVERY_UNIT & (((uint64_t)1 << 4 * units) - 1);
    return contents | (bottle)(run << 4 * bottle_height(contents));
}

static inline bottle bottle_without(bottle contents, int units)
{
    return contents & (bottle)(((uint64_t)1 << 4 * (bottle_height(contents) - units)) - 1);
}

static inline bool bottle_is_finished(bottle contents, int capacity)
{
    return bottle_top_run(contents) == capacity;
}

/* Equal for bottles that can stand in for each other. */
static inline unsigned sort_kind_of(const struct sort_board *board, int index)
{
    return (unsigned)board->kinds[index].lock << 8 | board->kinds[index].short_by;
}

/* How many more units fit. */
static inline int sort_room_in(const struct sort_board *board, int index)
{
    return board->capacity - board->kinds[index].short_by - bottle_height(board->bottles[index]);
}

/* How many units the pour would move; 0 if it is not allowed. */
int sort_pour_size(const struct sort_board *board, int from, int to);
/* Moves units whatever the rules say: also the way to take a pour back. */
void sort_transfer(struct sort_board *board, int from, int to, int units);
bool sort_same_position(const struct sort_board *a, const struct sort_board *b);
bool sort_is_won(const struct sort_board *board);
/* Runs, less the number of distinct bottom colours: never more than the moves left. */
int sort_moves_at_least(const struct sort_board *board);
/* Whether the game is unfinished and no pour is left that could uncover anything. */
bool sort_is_stuck(const struct sort_board *board);

/* How many of each bottle's lowest units the player has not seen. {0} hides none. */
struct sort_cover {
    uint8_t units[MOST_BOTTLES];
};

/* All but each bottle's top run. */
struct sort_cover sort_cover_of(const struct sort_board *board);
/* Shows the runs that have come to the top. What has been seen stays seen. */
void sort_uncover(struct sort_cover *cover, const struct sort_board *board);
struct sort_board sort_as_seen(const struct sort_board *board, const struct sort_cover *cover);

/* `letters` gives each colour's letter. */
struct sort_letters {
    char of[MOST_COLOURS];
};

struct sort_letters sort_default_letters(void);
/* The capacity is the number of units of each colour. Leaves `board->rules` alone. */
bool sort_parse(const char *text, struct sort_board *board, struct sort_letters *letters,
                struct buffer *error);
void sort_print(const struct sort_board *board, const struct sort_letters *letters,
                struct buffer *out);
