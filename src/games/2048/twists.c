#include "games/2048/twists.h"

#include "games/2048/view/pieces.h"

static int double_any_tile(uint8_t other)
{
    return piece_is_tile(other) && other < HIGHEST_POWER ? other + 1 : NO_JOIN;
}

static int smash_another_stone(uint8_t other)
{
    return piece_twist(other) == TILES_STONES ? 0 : NO_JOIN;
}

const struct tile_twist tile_twists[TILE_TWISTS] = {
    [TILES_RAINBOW] = {{"rainbow", true},
                       .meet = double_any_tile,
                       .dealt = 1,
                       .dealt_in_puzzle = 1,
                       .drop_every = 8,
                       .most = 1,
                       .doubles = true,
                       .worth = 500,
                       .lesson = ".../b.*/...",
                       .lesson_goal = 5,
                       .lesson_drop_every = 1,
                       .paint = paint_rainbow,
                       .draw_act = draw_rainbow_burst,
                       .arrives = SOUND_SPARKLE,
                       .acts = SOUND_RAINBOW,
                       .field = "rainbows",
                       .piece_name = "say_2048.rainbow",
                       .rule_told = "say_2048.rainbow_rule"},
    [TILES_SHAPES] = {{"shapes", true},
                      .is_fixed = true,
                      .lesson = "d#d/.#./...",
                      .lesson_goal = 5,
                      .arrives = SOUND_BUILD,
                      .field = "holes",
                      .piece_name = "say_2048.wall"},
    [TILES_PUZZLE] = {{"puzzle", true},
                      .lesson = "b.b/.../c.d",
                      .lesson_goal = 5,
                      .acts = SOUND_STEP,
                      .rule_told = "say_2048.puzzle_rule"},
    [TILES_ICE] = {{"ice", true},
                   .is_fixed = true,
                   .holds_tile = true,
                   .dealt = 2,
                   .dealt_in_puzzle = 1,
                   .drop_every = 10,
                   .most = 2,
                   .worth = -600,
                   .lesson = "d.d/E.E/...",
                   .lesson_goal = 6,
                   .paint = paint_ice,
                   .draw_act = draw_ice_shards,
                   .arrives = SOUND_LIFT,
                   .acts = SOUND_CRACK,
                   .field = "ice",
                   .piece_name = "say_2048.ice",
                   .rule_told = "say_2048.ice_rule",
                   .act_told = "say_2048.ice_broke"},
    [TILES_STONES] = {{"stones", true},
                      .meet = smash_another_stone,
                      .dealt = 2,
                      .dealt_in_puzzle = 3,
                      .drop_every = 7,
                      .most = 2,
                      .worth = -150,
                      .lesson = "eoe/.../.o.",
                      .lesson_goal = 6,
                      .paint = paint_stone,
                      .draw_act = draw_rubble,
                      .arrives = SOUND_LAND,
                      .acts = SOUND_SMASH,
                      .field = "stones",
                      .piece_name = "say_2048.stone",
                      .rule_told = "say_2048.stones_rule",
                      .act_told = "say_2048.stones_broke"},
};
