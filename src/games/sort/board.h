/* Colour Sort's positions. */
#pragma once

#include "base/util.h"

#include <stdbool.h>

enum { MOST_BOTTLES = 16, MOST_COLOURS = 12, LARGEST_CAPACITY = 8, NO_BOTTLE = -1 };

/* The last allows only what both of the others do. Nobody plays by it; it is for dealing. */
enum sort_rules { RULES_FREE, RULES_MATCH, RULES_BOTH };

/* What a hidden unit has for a colour. */
enum { HIDDEN_COLOUR = MOST_COLOURS };

/* Four bits a unit, bottom first: its colour plus one. */
typedef uint32_t bottle;

/* A 1 in the four bits of each unit. */
#define EVERY_UNIT (UINT32_MAX / 15)

/* The rows of sort_twists, in the order of the lands. A sun is a part of the ice's twist. */
enum sort_twist_name {
    TWIST_NONE,
    TWIST_CURTAIN,
    TWIST_FLOWER,
    TWIST_SHORT,
    TWIST_ICE,
    TWIST_HIDDEN,
    LAST_TWIST = TWIST_HIDDEN,
    TWIST_SUN,
    TWIST_ROWS
};

static inline unsigned twist_bit(int twist)
{
    return twist == TWIST_NONE || twist > LAST_TWIST ? 0 : 1u << (twist - 1);
}

/* {0} is a plain bottle, which holds exactly one colour's units. */
struct bottle_kind {
    uint8_t twist;    /* an enum sort_twist_name */
    uint8_t colour;   /* that its twist is about */
    uint8_t short_by; /* it holds so many units fewer */
};

struct sort_board {
    enum sort_rules rules;
    int count, capacity;
    bottle bottles[MOST_BOTTLES];
    struct bottle_kind kinds[MOST_BOTTLES];
    unsigned twists; /* a twist_bit for each; with any, a finished bottle stays corked */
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

static inline int bottle_runs(bottle contents)
{
    int runs = 0;
    for (; contents; contents >>= 4)
        runs += (contents & 15) != (contents >> 4 & 15);
    return runs;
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
    struct bottle_kind kind = board->kinds[index];
    return (unsigned)kind.twist << 16 | (unsigned)kind.colour << 8 | kind.short_by;
}

static inline bool sort_is_finished(const struct sort_board *board, int index)
{
    return bottle_is_finished(board->bottles[index], board->capacity);
}

/* How many more units fit. */
static inline int sort_room_in(const struct sort_board *board, int index)
{
    return board->capacity - board->kinds[index].short_by - bottle_height(board->bottles[index]);
}

/* Moves units whatever the rules say: also the way to take a pour back. */
void sort_transfer(struct sort_board *board, int from, int to, int units);
bool sort_same_position(const struct sort_board *a, const struct sort_board *b);
bool sort_is_won(const struct sort_board *board);
/* Runs, less the number of distinct bottom colours: never more than the moves left. */
int sort_moves_at_least(const struct sort_board *board);
/* A bit for each. */
unsigned sort_colours_on(const struct sort_board *board);
/* How many bottles have that twist. */
int sort_count_of(const struct sort_board *board, int twist);
