/* What a cell of 2048 can hold, and the table of twists. */
#pragma once

#include "audio/cue.h"
#include "base/geometry.h"
#include "games/stage.h"

/* In the order of the lands that bring them. */
enum tile_twist_kind {
    TILES_RAINBOW,
    TILES_SHAPES,
    TILES_PUZZLE,
    TILES_ICE,
    TILES_STONES,
    TILE_TWISTS
};

/* A piece is a byte: a tile's power of two in the low bits, and above them the twist that it
 * belongs to, counted from 1. An empty cell is 0. */
enum { POWER_BITS = 5, HIGHEST_POWER = 30, NO_JOIN = -1 };

struct scene;

struct tile_twist {
    struct twist twist;

    /* Its piece in the rules. */
    bool is_fixed;
    bool holds_tile;            /* until two pieces join beside it */
    int (*meet)(uint8_t other); /* optional: what the two become, or NO_JOIN */
    int dealt, dealt_in_puzzle; /* how many a board begins with */
    int drop_every, most;       /* moves between new ones, and how many a board may have */
    bool doubles;               /* a tile, so it takes the place of a head start */
    int32_t worth;              /* to the solver, in each line; below 0 for an obstacle */

    /* Its lesson: a board as ladder.h spells one. */
    const char *lesson;
    int lesson_goal, lesson_drop_every;

    /* Its look and sound. It acts when its piece joins or breaks. */
    void (*paint)(struct scene *scene, struct rect area, const void *unused);
    void (*draw_act)(struct scene *scene, struct rect cell, float t);
    enum sound arrives, acts;

    /* Its words: a field of `state`, and the keys of what is spoken. */
    const char *field;
    const char *piece_name, *rule_told, *act_told;
};

extern const struct tile_twist tile_twists[TILE_TWISTS];

static inline uint8_t piece_of(int twist, int power)
{
    return (uint8_t)((twist + 1) << POWER_BITS | power);
}

/* 0 for a piece that has no number. */
static inline int piece_power(uint8_t piece)
{
    return piece & ((1 << POWER_BITS) - 1);
}

/* -1 for a plain tile or an empty cell. */
static inline int piece_twist(uint8_t piece)
{
    return (piece >> POWER_BITS) - 1;
}

static inline bool piece_is_tile(uint8_t piece)
{
    return piece != 0 && piece_twist(piece) < 0;
}

static inline bool piece_is_fixed(uint8_t piece)
{
    return piece_twist(piece) >= 0 && tile_twists[piece_twist(piece)].is_fixed;
}

/* What two pieces become when one slides into the other, or NO_JOIN. */
static inline int pieces_meet(uint8_t first, uint8_t second)
{
    uint8_t high = first > second ? first : second;
    if (piece_twist(high) < 0)
        return first == second && high < HIGHEST_POWER ? high + 1 : NO_JOIN;
    const struct tile_twist *twist = &tile_twists[piece_twist(high)];
    return twist->meet ? twist->meet(high == first ? second : first) : NO_JOIN;
}
