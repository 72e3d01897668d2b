/* 2048 as the shell sees it: score, history and hints around the rules. */
#include "base/alloc.h"
#include "base/json.h"
#include "games/2048/look.h"
#include "games/2048/settings.h"
#include "games/2048/solver.h"
#include "games/2048/view/burst.h"
#include "games/2048/view/tile.h"
#include "games/2048/view/view.h"

#include <stdlib.h>

enum { LONGEST_HISTORY = 1024, STARTING_TILES = 2 };
/* A race is to 128 at most, which takes some 70 moves. */
enum { RACE_POWER = 7 };
/* The companion cheers a notable tile if it is the highest yet, and a great one always. */
enum { NOTABLE_POWER = 4, GREAT_POWER = 7 };

/* All that Undo puts back. */
struct position {
    struct tile_grid grid;
    struct random random;
    int64_t score;
    int moves;
};

/* What the trail leads to. It begins as the target, and moves on after each win. */
struct goal {
    int power;
    int start, peak; /* the highest tile when it was set, and since */
    int passed;
    int hints;
    bool has_card; /* the player chose Next for it */
};

enum search_state { SEARCH_IDLE, SEARCH_RUNNING, SEARCH_DONE };

struct tiles {
    const struct game_host *host;
    struct tile_settings settings; /* for the next deal */
    struct tile_settings rules;    /* of this one */
    struct position now;
    int target;
    struct goal goal;
    bool just_won; /* the last move earned a result card */
    enum search_state search;
    int advice;
    bool hint_wanted, hint_shown;
    struct tile_solver solver;
    struct tile_view view;
    int history_length;
    struct position history[LONGEST_HISTORY]; /* a ring, by number of moves */
};

static void *create(const struct game_host *host)
{
    struct tiles *tiles = NEW(struct tiles);
    tiles->host = host;
    return tiles;
}

static struct deal_choice configure(void *game, const struct settings *settings)
{
    struct tiles *tiles = game;
    tiles->settings = *(const struct tile_settings *)settings_values(settings, &tile_section);
    return (struct deal_choice){.level = tiles_configured_level(&tiles->settings)};
}

/* Each rung doubles the goal. */
static int power_at(const struct tile_settings *settings, int size, int rung)
{
    return tiles_target_at(settings, LEVEL_TINY, size) + rung;
}

static int rung_of(const void *game, enum level level)
{
    const struct tiles *tiles = game;
    int size = tiles->now.grid.size > 0 ? tiles->now.grid.size : tiles->settings.size;
    return tiles_target_at(&tiles->settings, level, size) - power_at(&tiles->settings, size, 0);
}

static bool can_climb(const void *game, int rung, struct rect area, const struct ui_scale *scale)
{
    (void)area;
    (void)scale;
    const struct tile_settings *settings = &((const struct tiles *)game)->settings;
    return settings->target == 0 && power_at(settings, settings->size, rung) <=
                                        tiles_highest_reachable(settings, settings->size);
}

static void move_goal_on(struct goal *goal)
{
    if (goal->peak >= goal->power && goal->peak < HIGHEST_POWER)
        *goal = (struct goal){goal->peak + 1, goal->peak, goal->peak, .passed = goal->passed + 1};
}

/* A little one's board makes room when it is full. */
static bool can_go_on(const struct tiles *tiles)
{
    return host_is_little(tiles->host) || tiles_can_move(&tiles->now.grid);
}

static bool climb(void *game, struct deal_choice next)
{
    struct tiles *tiles = game;
    if (next.twists || !can_go_on(tiles))
        return false;
    move_goal_on(&tiles->goal);
    tiles->goal.has_card = true;
    return true;
}

static bool has_target(const struct tiles *tiles)
{
    return tiles_highest(&tiles->now.grid) >= tiles->target;
}

static void board_changed(struct tiles *tiles)
{
    tiles->search = SEARCH_IDLE;
    tiles->hint_wanted = tiles->hint_shown = false;
    if (tiles->host->reduced_motion)
        host_fade(tiles->host);
}

static void post_loss_if_stuck(const struct tiles *tiles)
{
    if (!tiles->just_won && !can_go_on(tiles))
        host_post(tiles->host, (struct out_event){OUT_LOST, .text = "dialog.lost"});
}

static void begin(struct tiles *tiles, struct position position, struct deal deal)
{
    tiles->rules = tiles->settings;
    tiles->now = position;
    int size = position.grid.size;
    int highest = tiles_highest(&position.grid);
    int usual = tiles_target_at(&tiles->rules, deal.choice.level, size);
    tiles->target = deal.choice.rung > 0 ? min_int(power_at(&tiles->rules, size, deal.choice.rung),
                                                   tiles_highest_reachable(&tiles->rules, size))
                                         : usual;
    if (deal.choice.is_warm_up && tiles->rules.target == 0)
        tiles->target = usual - 1;
    if (deal.race)
        tiles->target = min_int(tiles->target, size > SMALLEST_GRID ? RACE_POWER : RACE_POWER - 1);
    tiles->goal = (struct goal){tiles->target, highest, highest, .has_card = true};
    move_goal_on(&tiles->goal);
    tiles->view.has_creatures = deal.choice.level == LEVEL_TINY || host_is_little(tiles->host);
    tiles->view.hides_numbers = host_is_little(tiles->host);
    tiles->history_length = 0;
    tiles->just_won = false;
    post_loss_if_stuck(tiles);
    tile_view_set(&tiles->view, &position.grid, UINT64_MAX, host_now(tiles->host));
    board_changed(tiles);
}

/* The power of the four tiles that a deal begins with, or 0 for the usual two. In a race they make
 * up for goals that can only be halved or doubled. */
static int head_start(const struct tiles *tiles, struct deal deal)
{
    static const int in_race[AGE_COUNT] = {[AGE_LITTLE] = 3, [AGE_GROWN] = 3};
    int power = deal.choice.is_warm_up ? 2 : deal.race ? in_race[tiles->host->age] : 0;
    int goal = tiles_target_at(&tiles->settings, deal.choice.level, tiles->settings.size);
    return tiles->settings.target == 0 ? min_int(power, goal - 3) : 0;
}

static void deal(void *game, struct deal deal)
{
    struct tiles *tiles = game;
    struct position position = {{.size = tiles->settings.size},
                                .random = random_stream(deal.seed, "2048")};
    int power = head_start(tiles, deal);
    if (power > 0)
        tiles_add_square(&position.grid, power);
    else
        tiles_spawn(&position.grid, STARTING_TILES, tiles->settings.fours, &position.random);
    begin(tiles, position, deal);
}

static bool load(void *game, const char *text, struct deal deal, struct buffer *error)
{
    struct position position = {.random = random_stream(deal.seed, "2048")};
    if (!tiles_parse(text, &position.grid, error))
        return false;
    begin(game, position, deal);
    return true;
}

static void announce(const struct game_host *host, const struct shown_move *move,
                     int highest_before)
{
    host_sound(host, SOUND_SLIDE, 0);
    int cell = best_merge(move);
    if (cell < 0)
        return;
    int power = move->after.cells[cell];
    host_cue(host, (struct cue){SOUND_MERGE, SLIDE_TIME, .step = power});
    if (power >= BURSTING_POWER)
        host_cue(host, (struct cue){SOUND_BURST, SLIDE_TIME, .step = power});
    if (power >= (power > highest_before ? NOTABLE_POWER : GREAT_POWER))
        host_post(host, (struct out_event){OUT_GOOD_MOVE, .at = move->lands_at});
}

static void check_goal(struct tiles *tiles, int highest_before)
{
    struct goal *goal = &tiles->goal;
    int highest = tiles_highest(&tiles->now.grid);
    move_goal_on(goal);
    goal->peak = max_int(goal->peak, highest);
    int winning = goal->has_card ? goal->power : tiles->target;
    tiles->just_won = highest >= winning && highest_before < winning;
    if (tiles->just_won)
        host_post(tiles->host,
                  (struct out_event){OUT_WON, "2048.won", .number = (int64_t)1 << winning});
}

static void move(struct tiles *tiles, enum direction direction)
{
    struct position before = tiles->now;

    struct position *now = &tiles->now;
    struct tile_slide slide = tiles_slide(&now->grid, direction);
    if (!slide.changed) {
        tile_animation_nudge(&tiles->view.animation, direction, host_now(tiles->host));
        return;
    }
    tiles->history[before.moves % LONGEST_HISTORY] = before;
    tiles->history_length = min_int(tiles->history_length + 1, LONGEST_HISTORY);
    now->moves++;
    now->score += slide.gain;
    uint64_t spawned =
        tiles_spawn(&now->grid, tiles->rules.spawn, tiles->rules.fours, &now->random);
    struct shown_move shown = {host_now(tiles->host) + SLIDE_TIME, direction, slide, spawned,
                               now->grid};
    tile_view_move(&tiles->view, &shown, host_now(tiles->host));
    announce(tiles->host, &shown, tiles_highest(&before.grid));
    board_changed(tiles);
    check_goal(tiles, tiles_highest(&before.grid));
    post_loss_if_stuck(tiles);
}

static void undo(struct tiles *tiles)
{
    if (tiles->history_length == 0) {
        host_say(tiles->host, "message.no_undo");
        return;
    }
    tiles->history_length--;
    tiles->now = tiles->history[(tiles->now.moves - 1) % LONGEST_HISTORY];
    tiles->just_won = false;
    tile_view_set(&tiles->view, &tiles->now.grid, 0, host_now(tiles->host));
    board_changed(tiles);
    host_fade(tiles->host);
}

static void start_search(struct tiles *tiles)
{
    if (tiles->search == SEARCH_IDLE) {
        tile_solver_start(&tiles->solver, &tiles->now.grid, tiles->rules.fours);
        tiles->search = SEARCH_RUNNING;
    }
}

static msec clearing_due(const struct tiles *tiles)
{
    return host_is_little(tiles->host) && !tiles_can_move(&tiles->now.grid)
               ? tile_view_at_rest(&tiles->view)
               : NEVER;
}

static void make_room(struct tiles *tiles)
{
    tiles_remove_lowest(&tiles->now.grid);
    tile_view_set(&tiles->view, &tiles->now.grid, 0, host_now(tiles->host));
    board_changed(tiles);
    host_fade(tiles->host);
    host_sound(tiles->host, SOUND_POP, 0);
}

static msec advance(void *game)
{
    struct tiles *tiles = game;
    if (host_now(tiles->host) >= clearing_due(tiles))
        make_room(tiles);
    if (tiles->search == SEARCH_RUNNING && tile_solver_run(&tiles->solver, &tiles->advice))
        tiles->search = SEARCH_DONE;
    if (tiles->search == SEARCH_DONE && tiles->hint_wanted && tiles->advice != NO_MOVE) {
        tiles->hint_wanted = false;
        tiles->goal.hints += !tiles->hint_shown;
        tiles->hint_shown = true;
        host_sound(tiles->host, SOUND_HINT, 0);
        tile_view_hint(&tiles->view, (enum direction)tiles->advice, host_now(tiles->host));
    }
    return tiles->search == SEARCH_RUNNING ? host_now(tiles->host) + 1 : clearing_due(tiles);
}

static void act(void *game, struct action action)
{
    struct tiles *tiles = game;
    if (action.kind == ACTION_SLIDE) {
        move(tiles, (enum direction)action.index);
    } else if (action.kind == ACTION_UNDO) {
        undo(tiles);
    } else if (action.kind == ACTION_HINT) {
        tiles->hint_wanted = true;
        start_search(tiles);
    }
}

static bool demo_move(void *game, struct action *action)
{
    struct tiles *tiles = game;
    start_search(tiles);
    *action = (struct action){ACTION_SLIDE, .index = tiles->advice};
    return tiles->search == SEARCH_DONE && tiles->advice != NO_MOVE;
}

static int coach(void *game, struct action steps[MOST_COACHED])
{
    return demo_move(game, steps);
}

/* The last three tiles up to the goal earn one each. Those made before it was set come with it. */
static int stars_earned(const struct goal *goal)
{
    return goal->peak >= goal->power
               ? 3
               : max_int(goal->peak - max_int(goal->start, goal->power - 3), 0);
}

/* Half of it is for having the numbers on the board, and half for joining them. */
static float progress(const struct tiles *tiles)
{
    const struct tile_grid *grid = &tiles->now.grid;
    float sum = 0;
    for (int i = 0; i < grid->size * grid->size; i++)
        sum += grid->cells[i] ? ldexpf(1, grid->cells[i] - tiles->target) : 0;
    return (clamp_unit(sum) + clamp_unit(ldexpf(1, tiles_highest(grid) - tiles->target))) / 2;
}

static void report(const void *game, struct game_report *report)
{
    const struct tiles *tiles = game;
    bool can_move = can_go_on(tiles);
    bool won = tiles->just_won || (has_target(tiles) && can_move);
    const struct goal *goal = &tiles->goal;
    *report = (struct game_report){
        .status = won        ? STATUS_WON
                  : can_move ? STATUS_PLAYING
                             : STATUS_LOST,
        .moves = tiles->now.moves,
        .progress = progress(tiles),
        .goal_number = (int64_t)1 << goal->power,
        .counters = {{"2048.score", .value = tiles->now.score}, {.label = "2048.best"}},
        .is_tally = true,
        /* The score is filed under the deal's rules, so Undo cannot come in mid-game. */
        .has_undo = tiles->settings.undo && tiles->rules.undo,
        .has_hint = true,
        .can_undo = tiles->history_length > 0,
        .needs_undo = !can_move && !won && tiles->history_length > 0,
        .thinking = tiles->search == SEARCH_RUNNING,
        .at_rest = tile_view_at_rest(&tiles->view),
        .can_continue = can_move,
        .score = tiles->now.score,
        .goals_passed = goal->passed,
        .stars = 3,
        .stars_earned = stars_earned(goal),
        .hints = goal->hints,
        .shows_hint = tiles->hint_shown,
        .milestone = goal->peak,
        .goal_milestone = goal->power,
    };
}

static void describe(const void *game, struct buffer *json)
{
    const struct tiles *tiles = game;
    struct buffer board = {0};
    tiles_print(&tiles->now.grid, &board);
    json_string(json, "board", buffer_text(&board));
    buffer_free(&board);
    json_int(json, "score", tiles->now.score);
    json_int(json, "target", (int64_t)1 << tiles->target);
    json_string(json, "hint",
                tiles->view.hinted_at != NEVER ? direction_name(tiles->view.hint) : NULL);
}

static struct rect layout(void *game, struct board_room room, const struct ui_scale *scale)
{
    struct tiles *tiles = game;
    tiles->view.layout = tiles_arrange(room.area, tiles->now.grid.size, scale);
    return tiles->view.layout.companion;
}

static void list_controls(const void *game, struct controls *controls)
{
    const struct tiles *tiles = game;
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++)
        controls_add(controls, tile_view_arrow(&tiles->view, way));
}

static struct rect swipe_area(const void *game)
{
    const struct tiles *tiles = game;
    return tiles->view.layout.board;
}

static void draw(void *game, struct scene *scene)
{
    const struct tiles *tiles = game;
    tile_view_draw(&tiles->view, scene);
}

static void draw_level(const void *game, enum level level, struct scene *scene, struct rect room)
{
    const struct tile_settings *settings = &((const struct tiles *)game)->settings;
    float side = floorf(min_float(room.w, room.h));
    draw_tile(
        scene, rect_snapped(rect_around(rect_centre(room), side, side)),
        (struct tile){tiles_target_at(settings, level, settings->size), level == LEVEL_TINY, false},
        1);
}

static void draw_milestone(const void *game, int milestone, float lit, struct scene *scene,
                           struct rect square)
{
    const struct tiles *tiles = game;
    draw_tile_stop(scene, square,
                   (struct tile){milestone, tiles->view.has_creatures, tiles->view.hides_numbers},
                   lit);
}

static const struct twist *twist_at(int index)
{
    (void)index;
    return NULL;
}

static struct stage stage_at(const void *game, int rung)
{
    (void)game;
    (void)rung;
    return (struct stage){0};
}

static unsigned daily_twists(uint64_t seed)
{
    (void)seed;
    return 0;
}

const struct game tiles_game = {
    .name = "2048",
    .settings = &tile_section,
    .level_keys = WORDS("level", "size", "target"),
    .ages = {[AGE_LITTLE] = {LEVEL_TINY, true, 0},
             [AGE_CHILD] = {LEVEL_EASY, false, 0},
             [AGE_GROWN] = {LEVEL_HARD, false, 1}},
    .look = &tiles_look_section,
    .record_headline = "2048.record",
    .rules = tiles_rules_at,
    .create = create,
    .destroy = free,
    .configure = configure,
    .rung_of = rung_of,
    .can_climb = can_climb,
    .climb = climb,
    .twist_at = twist_at,
    .stage_at = stage_at,
    .daily_twists = daily_twists,
    .deal = deal,
    .load = load,
    .act = act,
    .advance = advance,
    .demo_move = demo_move,
    .coach = coach,
    .report = report,
    .describe = describe,
    .layout = layout,
    .list_controls = list_controls,
    .swipe_area = swipe_area,
    .draw = draw,
    .draw_icon = draw_tile_icon,
    .draw_level = draw_level,
    .draw_milestone = draw_milestone,
};
