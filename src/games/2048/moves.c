#include "games/2048/moves.h"

#include "games/2048/speech.h"
#include "games/2048/view/burst.h"

/* The companion cheers a notable tile if it is the highest yet, and a great one always. */
enum { NOTABLE_POWER = 4, GREAT_POWER = 7 };
enum { RUN_BACK_PAUSE = 350 };

static float progress(const struct tiles *tiles)
{
    return tiles_progress_from(&tiles->start.grid, &tiles->now.grid, tiles->plan.target);
}

static bool is_dead_end(struct tiles *tiles)
{
    if (tiles->plan.spawn > 0 || tiles_is_finished(tiles))
        return false;
    tile_adviser_ask(&tiles->adviser, &tiles->plan, &tiles->now);
    return tiles->adviser.move == NO_MOVE;
}

static void board_changed(struct tiles *tiles)
{
    tile_adviser_forget(&tiles->adviser);
    tiles->hint = tiles->hint == HINT_UNDO && is_dead_end(tiles) ? HINT_UNDO : HINT_NONE;
    if (tiles->plan.twists)
        plaque_update(&tiles->view.plaque, progress(tiles),
                      tiles_moves_left(&tiles->plan, &tiles->now), host_now(tiles->host));
    if (tiles->host->reduced_motion)
        host_fade(tiles->host);
}

/* For a board that no slide led to. The pieces of `spawned` pop in. */
static void show_board(struct tiles *tiles, uint64_t spawned)
{
    tile_view_set(&tiles->view, &tiles->now.grid, spawned, host_now(tiles->host));
    board_changed(tiles);
}

/* A puzzle is meant to be tried again, so it gets no card. */
static void post_loss_if_stuck(const struct tiles *tiles)
{
    if (tiles->just_won || tiles_can_go_on(tiles))
        return;
    if (tiles->plan.spawn > 0) {
        host_post(tiles->host, (struct out_event){OUT_LOST, .text = "dialog.lost"});
    } else {
        host_say(tiles->host, "2048.dead_end");
        host_sound(tiles->host, SOUND_REFUSE, SLIDE_TIME + GROW_TIME);
    }
}

static void sound_arrivals(const struct tiles *tiles, uint64_t cells, msec delay)
{
    for (int twist = 0; twist < TILE_TWISTS; twist++)
        if (tiles_cells_of(&tiles->now.grid, twist) & cells)
            host_sound(tiles->host, tile_twists[twist].arrives, delay);
}

void tiles_begin(struct tiles *tiles, struct tile_deal dealt, struct deal_choice choice)
{
    const struct game_host *host = tiles->host;
    int highest = tiles_highest(&dealt.start.grid);
    tiles->choice = choice;
    tiles->plan = dealt.plan;
    tiles->start = tiles->now = dealt.start;
    tiles->allows_undo = tiles->settings.undo;
    tiles->goal = (struct tile_goal){dealt.plan.target, highest, highest, .has_card = true};
    tile_goal_move_on(&tiles->goal);
    tiles->history_length = tiles->slides = 0;
    tiles->just_won = false;
    tiles->hint = HINT_NONE;
    /* The creatures end before the goals of most stages. */
    tiles->view.has_creatures =
        (choice.level == LEVEL_TINY && !dealt.plan.twists) || host_is_little(host);
    tiles->view.hides_numbers = host_is_little(host);
    tiles->view.dealt_at = host_now(host);
    tiles->view.plaque =
        plaque_for(dealt.plan.twists ? dealt.plan.target : 0, dealt.plan.moves_allowed);
    post_loss_if_stuck(tiles);
    show_board(tiles, UINT64_MAX);
    sound_arrivals(tiles, UINT64_MAX, GROW_TIME);
}

/* Raises the tile beside the highest to half of it, which halves the way to the next goal. */
static void give_head_start(struct tiles *tiles)
{
    struct tile_grid *grid = &tiles->now.grid;
    int highest = tiles_highest(grid);
    int cell = 0;
    while (grid->cells[cell] != highest)
        cell++;
    cell += cell % grid->size > 0 ? -1 : 1;
    grid->cells[cell] = (uint8_t)max_int(grid->cells[cell], highest - 1);
    tiles->history_length = 0;
    show_board(tiles, (uint64_t)1 << cell);
    host_sound(tiles->host, SOUND_SPARKLE, 0);
    tiles_tell_new_pieces(tiles, (uint64_t)1 << cell);
}

bool tiles_climb(void *game, struct deal_choice next)
{
    struct tiles *tiles = game;
    int medium = tiles_target_at(&tiles->settings, LEVEL_MEDIUM, tiles->now.grid.size);
    bool took_long = tiles->goal.passed == 0 && tiles->goal.power >= medium;
    /* The shell asks for the same stage again after a win with hints. */
    bool must_not_grow =
        next.rung == tiles->choice.rung && next.is_warm_up == tiles->choice.is_warm_up;
    if (tiles->plan.twists || !tiles_can_go_on(tiles) || (next.twists && !took_long) ||
        (must_not_grow && tiles->goal.passed > 0))
        return false;
    if (must_not_grow)
        give_head_start(tiles);
    if (!next.twists)
        tiles->choice = next;
    tile_goal_move_on(&tiles->goal);
    tiles->goal.has_card = true;
    return true;
}

static void sound_move(const struct tiles *tiles, const struct shown_move *move, int highest_before)
{
    const struct game_host *host = tiles->host;
    int cell = best_merge(move);
    int power = cell < 0 ? 0 : move->after.cells[cell];
    bool is_good = power >= (power > highest_before ? NOTABLE_POWER : GREAT_POWER);
    host_sound(host, SOUND_SLIDE, 0);
    if (cell >= 0)
        host_cue(host, (struct cue){SOUND_MERGE, SLIDE_TIME, .step = power});
    if (power >= BURSTING_POWER)
        host_cue(host, (struct cue){SOUND_BURST, SLIDE_TIME, .step = power});
    for (int twist = 0; twist < TILE_TWISTS; twist++) {
        if (move->slide.acted[twist])
            host_sound(host, tile_twists[twist].acts, SLIDE_TIME);
        is_good |= move->slide.acted[twist] & ~move->slide.merged;
    }
    if (tiles->plan.moves_allowed > 0)
        host_cue(host, (struct cue){tile_twists[TILES_PUZZLE].acts, .step = tiles->now.moves - 1});
    sound_arrivals(tiles, move->spawned, SLIDE_TIME + GROW_TIME / 2);
    if (is_good)
        host_post(host, (struct out_event){OUT_GOOD_MOVE, .at = move->lands_at});
}

static void check_goal(struct tiles *tiles, int highest_before)
{
    struct tile_goal *goal = &tiles->goal;
    int highest = tiles_highest(&tiles->now.grid);
    tile_goal_move_on(goal);
    goal->peak = max_int(goal->peak, highest);
    int winning = goal->has_card ? goal->power : tiles->plan.target;
    tiles->just_won = highest >= winning && highest_before < winning;
    if (tiles->just_won)
        host_post(tiles->host,
                  (struct out_event){OUT_WON, "2048.won", .number = (int64_t)1 << winning});
}

/* Whether a little one's board must be put right before she can go on. */
static bool needs_rescue(struct tiles *tiles)
{
    return host_is_little(tiles->host) && !tiles_is_finished(tiles) &&
           (is_dead_end(tiles) || !tiles_can_move(&tiles->now.grid));
}

static void refuse_slide(struct tiles *tiles, enum direction direction)
{
    tile_animation_nudge(&tiles->view.animation, direction, host_now(tiles->host));
    if (tiles->plan.spawn == 0 && !tiles_is_finished(tiles) && !tiles_can_go_on(tiles))
        host_say(tiles->host, "2048.dead_end");
    else
        host_tell(tiles->host, MESSAGE("say_2048.blocked"));
}

static void slide(struct tiles *tiles, enum direction direction)
{
    struct tile_position before = tiles->now;
    msec now = host_now(tiles->host);
    struct shown_move shown = {now + SLIDE_TIME, .direction = direction};
    if (tiles_can_go_on(tiles) && !needs_rescue(tiles))
        shown.slide = tiles_play(&tiles->plan, &tiles->now, direction, &shown.spawned);
    if (!shown.slide.changed) {
        refuse_slide(tiles, direction);
        return;
    }
    tiles->history[before.moves % LONGEST_HISTORY] = before;
    tiles->history_length = min_int(tiles->history_length + 1, LONGEST_HISTORY);
    tiles->slides++;
    shown.after = tiles->now.grid;
    tile_view_move(&tiles->view, &shown, now);
    sound_move(tiles, &shown, tiles_highest(&before.grid));
    tiles_tell_move(tiles, &shown);
    board_changed(tiles);
    check_goal(tiles, tiles_highest(&before.grid));
    post_loss_if_stuck(tiles);
}

static void take_back(struct tiles *tiles, int moves)
{
    if (tiles->history_length == 0 || tiles_is_finished(tiles)) {
        host_say(tiles->host, "message.no_undo");
        return;
    }
    tiles->history_length -= moves;
    tiles->now = tiles->history[(tiles->now.moves - moves) % LONGEST_HISTORY];
    tiles->just_won = false;
    show_board(tiles, 0);
    host_fade(tiles->host);
    tiles_tell_change(tiles, "say_2048.taken_back");
}

static void rescue(struct tiles *tiles)
{
    if (tiles->plan.spawn == 0) {
        take_back(tiles, 1);
    } else {
        tiles_make_room(&tiles->now.grid, &tiles->now.random);
        show_board(tiles, 0);
        host_fade(tiles->host);
        tiles_tell_change(tiles, "say_2048.made_room");
    }
    host_sound(tiles->host, SOUND_POP, 0);
}

static msec rescue_due(struct tiles *tiles)
{
    msec pause = tiles->plan.spawn == 0 ? RUN_BACK_PAUSE : 0;
    return needs_rescue(tiles) ? tile_view_at_rest(&tiles->view) + pause : NEVER;
}

static void show_hint(struct tiles *tiles)
{
    int move = tiles->adviser.move;
    if (move == NO_MOVE && tiles->plan.spawn > 0)
        return;
    tiles->goal.hints += tiles->hint == HINT_WANTED && !tiles_is_stuck(tiles);
    tiles->hint = move == NO_MOVE ? HINT_UNDO : HINT_MOVE;
    host_sound(tiles->host, SOUND_HINT, 0);
    if (move == NO_MOVE) {
        host_say(tiles->host, "2048.dead_end");
    } else {
        tile_view_hint(&tiles->view, (enum direction)move, host_now(tiles->host));
        tiles_tell_hint(tiles, (enum direction)move);
    }
}

msec tiles_advance(void *game)
{
    struct tiles *tiles = game;
    if (host_now(tiles->host) >= rescue_due(tiles))
        rescue(tiles);
    tile_adviser_work(&tiles->adviser);
    if (tiles->adviser.state == ADVICE_READY && tiles->hint == HINT_WANTED)
        show_hint(tiles);
    return tiles->adviser.state == ADVICE_SEARCHING ? host_now(tiles->host) + 1 : rescue_due(tiles);
}

/* Asking again shows the same hint for nothing. */
static void ask_for_hint(struct tiles *tiles)
{
    if (tiles->hint == HINT_MOVE || tiles->hint == HINT_UNDO) {
        show_hint(tiles);
    } else if (!tiles_is_finished(tiles)) {
        tiles->hint = HINT_WANTED;
        tile_adviser_ask(&tiles->adviser, &tiles->plan, &tiles->now);
    }
}

void tiles_act(void *game, struct action action)
{
    struct tiles *tiles = game;
    if (action.kind == ACTION_SLIDE)
        slide(tiles, (enum direction)action.index);
    else if (action.kind == ACTION_UNDO)
        take_back(tiles, 1);
    else if (action.kind == ACTION_RESTART)
        take_back(tiles, tiles->history_length);
    else if (action.kind == ACTION_HINT)
        ask_for_hint(tiles);
}

bool tiles_advise(void *game, struct action *action)
{
    struct tiles *tiles = game;
    if (tiles_is_finished(tiles))
        return false;
    if (is_dead_end(tiles)) {
        *action = (struct action){.kind = ACTION_UNDO};
        return true;
    }
    tile_adviser_ask(&tiles->adviser, &tiles->plan, &tiles->now);
    *action = (struct action){ACTION_SLIDE, .index = tiles->adviser.move};
    return tiles->adviser.state == ADVICE_READY && tiles->adviser.move != NO_MOVE;
}
