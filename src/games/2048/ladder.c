#include "games/2048/ladder.h"

#include "games/2048/twists.h"

enum {
    RAINBOW = 1 << TILES_RAINBOW,
    SHAPES = 1 << TILES_SHAPES,
    PUZZLE = 1 << TILES_PUZZLE,
    ICE = 1 << TILES_ICE,
    STONES = 1 << TILES_STONES,
};

enum { USUAL_CHAIN = 2, USUAL_PAR = 100, USUAL_LENGTH = 5 };
/* Past the last stage, those from here on come round again in another order. */
enum { FIRST_REPEATED = 13, REPEAT_STRIDE = 7 };

/* No two cells of a board may touch by a corner alone, since the tray could not go round them.
 * Boards with two axes of symmetry have few puzzles of more than three moves. */
static const char square[] = "..../..../..../....";
static const char field[] = "...../...../...../...../.....";
static const char cross[] = "#..#/..../..../#..#";
static const char leaf[] = "...#/..../..../#...";
static const char house[] = "##.##/#...#/...../...../..#..";
static const char heart[] = "..#../...../...../#...#/##.##";
static const char butterfly[] = "..#../...../#...#/...../..#..";
static const char ring[] = "#...#/...../..#../...../#...#";
static const char snowball[] = "#...#/...../...../...../#...#";
static const char castle[] = ".#.#./...../...../...../..#..";

/* The first stage of a twist is mostly dealt as its lesson. A level follows from how often random
 * swipes win: under 1% of the time at Medium, and under 10% at Easy. Whatever they never win takes
 * most players too long for a stage, so none is Hard. */
static const struct tile_stage stages[RUNGS] = {
    {0, LEVEL_TINY, .goal = 6},
    {0, LEVEL_TINY, .goal = 7},
    {RAINBOW, LEVEL_TINY, 8, 4, .par = 60, .is_hasty = true},
    {RAINBOW, LEVEL_TINY, 8, 3, .par = 70},
    {RAINBOW, LEVEL_TINY, 9, 4, .par = 105},
    {RAINBOW, LEVEL_TINY, 11, 6, .par = 125, .board = field, .is_hasty = true},

    {SHAPES, LEVEL_TINY, 7, 1, .par = 55, .board = leaf},
    {SHAPES, LEVEL_EASY, 7, 1, .par = 55, .board = cross},
    {SHAPES | RAINBOW, LEVEL_TINY, 9, 4, .par = 70, .board = butterfly, .is_hasty = true},
    {SHAPES, LEVEL_EASY, 8, 1, .par = 100, .board = leaf},
    {SHAPES, LEVEL_EASY, 9, 2, .par = 120, .board = butterfly},
    {SHAPES | RAINBOW, LEVEL_EASY, 11, 6, .par = 140, .board = heart, .is_hasty = true},

    {PUZZLE, LEVEL_TINY, 7, .length = 3},
    {PUZZLE, LEVEL_TINY, 7, .length = 5},
    {PUZZLE | RAINBOW, LEVEL_TINY, 8, .length = 5},
    {SHAPES, LEVEL_MEDIUM, 9, 2, .par = 130, .board = ring},
    {PUZZLE | SHAPES, LEVEL_EASY, 9, .length = 6, .board = house},
    {PUZZLE | SHAPES, LEVEL_MEDIUM, 11, .length = 7, .board = castle},

    {ICE, LEVEL_TINY, 8, 2, .par = 60},
    {ICE, LEVEL_TINY, 8, 2, .par = 60},
    {ICE | PUZZLE, LEVEL_EASY, 8, .length = 6},
    {ICE | RAINBOW, LEVEL_EASY, 9, 4, .par = 110},
    {ICE | SHAPES, LEVEL_MEDIUM, 9, 2, .par = 125, .board = heart},
    {ICE | SHAPES, LEVEL_MEDIUM, 10, 2, .par = 170, .board = snowball},

    {STONES, LEVEL_TINY, 7, 1, .par = 60},
    {STONES, LEVEL_TINY, 7, 1, .par = 60},
    {STONES | PUZZLE, LEVEL_EASY, 9, .length = 7},
    {STONES | ICE, LEVEL_TINY, 9, 2, .par = 110, .board = field},
    {STONES | SHAPES, LEVEL_EASY, 9, 2, .par = 140, .board = snowball},
    {STONES | ICE | SHAPES | RAINBOW, LEVEL_MEDIUM, 12, 6, .par = 170, .board = castle,
     .is_hasty = true},
};

static struct tile_stage filled_in(struct tile_stage stage)
{
    stage.chain = stage.chain ? stage.chain : USUAL_CHAIN;
    stage.par = stage.par ? stage.par : USUAL_PAR;
    stage.length = stage.length ? stage.length : USUAL_LENGTH;
    stage.board = stage.board ? stage.board : square;
    return stage;
}

struct tile_stage tiles_stage(int rung)
{
    int repeated = RUNGS - FIRST_REPEATED;
    return filled_in(
        stages[rung < RUNGS ? rung : FIRST_REPEATED + rung % repeated * REPEAT_STRIDE % repeated]);
}

struct tile_stage tiles_daily_stage(void)
{
    return filled_in((struct tile_stage){PUZZLE, LEVEL_MEDIUM, 11, .length = 6});
}

unsigned tiles_daily_twists(uint64_t seed)
{
    static const unsigned mixes[] = {SHAPES, ICE, STONES, RAINBOW, SHAPES | ICE, SHAPES | STONES};
    return PUZZLE | mixes[seed % COUNT(mixes)];
}

const char *tiles_any_shape(uint64_t seed)
{
    static const char *const shapes[] = {leaf, house, heart, castle};
    return shapes[seed % COUNT(shapes)];
}
