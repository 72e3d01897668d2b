/* A deal of 2048: its first board, and what each move adds to it. */
#pragma once

#include "games/2048/rules.h"
#include "games/2048/settings.h"

/* What stays the same for a whole deal. */
struct tile_plan {
    unsigned twists;
    int target;       /* the power that wins */
    int spawn, fours; /* as in the settings */
    /* These are 0 without twists. */
    int drop_every[TILE_TWISTS];
    int frozen_power;  /* of the tile in a new block of ice */
    int moves_allowed; /* in a puzzle */
    int par;           /* the most slides that earn three stars; 0 for any number */
};

/* All that Undo puts back. */
struct tile_position {
    struct tile_grid grid;
    struct random random;
    int64_t score;
    int moves;
};

struct tile_deal {
    struct tile_plan plan;
    struct tile_position start;
};

/* Whether the settings leave the board and the goal to the stages. */
bool tiles_allow_twists(const struct tile_settings *settings);
/* How many of these twists double a tile. */
int tiles_count_doublers(unsigned twists);
struct tile_deal tiles_deal(const struct tile_settings *settings, struct deal deal, enum age age);
/* A board as ladder.h spells one. */
struct tile_grid tiles_grid_spelt(const char *board);
/* For a board that was loaded. */
struct tile_plan tiles_plain_plan(const struct tile_settings *settings, int size, struct deal deal);

/* Makes a move, if anything can slide that way. `*spawned` gets a bit for each new piece's cell. */
struct tile_slide tiles_play(const struct tile_plan *plan, struct tile_position *position,
                             enum direction direction, uint64_t *spawned);

/* -1 where there is no limit. */
static inline int tiles_moves_left(const struct tile_plan *plan,
                                   const struct tile_position *position)
{
    return plan->moves_allowed > 0 ? plan->moves_allowed - position->moves : -1;
}
