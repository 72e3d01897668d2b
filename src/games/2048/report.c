#include "games/2048/report.h"

#include "base/json.h"
#include "games/2048/tiles.h"

/* A running score, and a star for each of the last three tiles. */
static void report_plain(const struct tiles *tiles, struct game_report *report)
{
    report->progress = tiles_progress(&tiles->now.grid, tiles->plan.target);
    report->counters[0] = (struct counter){"2048.score", .value = tiles->now.score};
    report->counters[1] = (struct counter){.label = "2048.best"};
    report->is_tally = true;
    report->can_continue = tiles_can_go_on(tiles);
    report->score = tiles->now.score;
    report->goals_passed = tiles->goal.passed;
    report->stars = 3;
    report->stars_earned = tile_goal_stars(&tiles->goal);
    report->milestone = tiles->goal.peak;
    report->goal_milestone = tiles->goal.power;
}

/* A star goes after par, and another after twice as many slides. */
static void report_twisted(const struct tiles *tiles, struct game_report *report)
{
    const struct tile_plan *plan = &tiles->plan;
    report->progress = tiles_progress_from(&tiles->start.grid, &tiles->now.grid, plan->target);
    report->counters[0] =
        (struct counter){"2048.moves", tiles->now.moves, .out_of = plan->moves_allowed};
    report->has_restart = plan->moves_allowed > 0;
    report->has_undo |= plan->spawn == 0;
    report->stars = plan->par > 0 ? max_int(3 - max_int(tiles->slides - 1, 0) / plan->par, 1) : 3;
    report->stars_earned = tiles_is_finished(tiles) ? report->stars : 0;
    report->is_rated = true;
}

void tiles_report(const void *game, struct game_report *report)
{
    const struct tiles *tiles = game;
    bool goes_on = tiles_can_go_on(tiles);
    bool won = tiles->just_won || (tiles_has_target(tiles) && goes_on);
    bool can_undo = tiles->history_length > 0 && !tiles_is_finished(tiles);
    *report = (struct game_report){
        .status = won       ? STATUS_WON
                  : goes_on ? STATUS_PLAYING
                            : STATUS_LOST,
        .twists = tiles->plan.twists,
        .moves = tiles->now.moves,
        .goal_number = (int64_t)1 << tiles->goal.power,
        /* The score is filed under the deal's rules, so Undo cannot come in mid-game. */
        .has_undo = tiles->settings.undo && tiles->allows_undo,
        .has_hint = true,
        .can_undo = can_undo,
        .needs_undo = can_undo && !won && (!goes_on || tiles->hint == HINT_UNDO),
        .thinking = tiles->adviser.state == ADVICE_SEARCHING,
        .at_rest = tile_view_at_rest(&tiles->view),
        .hints = tiles->goal.hints,
        .shows_hint = tiles->hint == HINT_MOVE,
    };
    (tiles->plan.twists ? report_twisted : report_plain)(tiles, report);
}

void tiles_describe(const void *game, struct buffer *json)
{
    const struct tiles *tiles = game;
    struct buffer board = {0};
    tiles_print(&tiles->now.grid, &board);
    json_string(json, "board", buffer_text(&board));
    buffer_free(&board);
    json_int(json, "score", tiles->now.score);
    json_int(json, "target", (int64_t)1 << tiles->plan.target);
    json_string(json, "hint",
                tiles->view.hinted_at != NEVER ? direction_name(tiles->view.hint) : NULL);
    for (int twist = 0; twist < TILE_TWISTS; twist++)
        if (tile_twists[twist].field)
            json_bits(json, tile_twists[twist].field, tiles_cells_of(&tiles->now.grid, twist));
    json_int_or_null(json, "moves_left", tiles_moves_left(&tiles->plan, &tiles->now));
}
