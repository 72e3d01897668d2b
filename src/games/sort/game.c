/* Colour Sort as the shell sees it: selection, history and hints around the rules. */
#include "base/alloc.h"
#include "base/json.h"
#include "games/companion_room.h"
#include "games/sort/hints.h"
#include "games/sort/history.h"
#include "games/sort/ladder.h"
#include "games/sort/look.h"
#include "games/sort/settings.h"
#include "games/sort/view/view.h"

#include <stdlib.h>

enum { LIFT_TIME = 180, HOME_TIME = 260, UNDO_TIME = 650 };

/* In pixels. A thinner one has no room for its symbol. */
#define THINNEST_UNIT 12.0f

enum hint_state { HINT_NONE, HINT_WANTED, HINT_SHOWN, HINT_UNSOLVABLE };

struct sort {
    const struct game_host *host;
    struct sort_settings settings;
    struct sort_board dealt, board;
    struct sort_board hinted; /* asking about it again costs nothing */
    struct sort_letters letters;
    struct sort_cover cover;
    bool on_ladder, is_short, hides;
    bool sets_record; /* it has the size of its level */
    int moves, selected, hints_shown;
    int carried; /* the bottle that a finger has dragged out of its place */
    bool stuck;
    msec takes_back_at; /* a little one's pour into a dead end; else NEVER */
    enum hint_state hint;
    struct hints hints;
    struct sort_view view;
    struct sort_history history;
};

static void *create(const struct game_host *host)
{
    struct sort *sort = NEW(struct sort);
    sort->host = host;
    sort->takes_back_at = NEVER;
    sort->hints.solver = solver_create();
    return sort;
}

static void destroy(void *game)
{
    struct sort *sort = game;
    solver_destroy(sort->hints.solver);
    stills_free(&sort->view.stills);
    free(sort);
}

static void hide(void *game)
{
    struct sort *sort = game;
    stills_discard(&sort->view.stills);
}

static struct deal_choice configure(void *game, const struct settings *settings)
{
    struct sort *sort = game;
    sort->settings = *(const struct sort_settings *)settings_values(settings, &sort_section);
    sort->view.symbols = sort->settings.symbols;
    sort->view.palette = sort->settings.palette;
    return (struct deal_choice){.level = sort_configured_level(&sort->settings)};
}

static int rung_of(const void *game, enum level level)
{
    const struct sort *sort = game;
    enum sort_rules rules = (enum sort_rules)sort->settings.rules;
    return level == LEVEL_CUSTOM ? sort_rung_as_hard(rules, sort_size_at(&sort->settings, level))
                                 : sort_rung_of(rules, level);
}

static bool can_climb(const void *game, int rung, struct rect area, const struct ui_scale *scale)
{
    const struct sort *sort = game;
    struct sort_size size = sort_rung((enum sort_rules)sort->settings.rules, rung).size;
    struct sort_layout layout = sort_arrange(area, size.colours + size.spare, size.capacity, scale);
    return !sort_has_own_size(&sort->settings) && ui_scale_can_touch(scale, layout.cells[0]) &&
           layout.glass.unit >= THINNEST_UNIT;
}

static void select_bottle(struct sort *sort, int index)
{
    struct sort_motion *motion = &sort->view.motion;
    msec now = host_now(sort->host);
    msec time = sort->host->reduced_motion ? 0 : LIFT_TIME;
    sort->selected = index;
    sort->carried = NO_BOTTLE;
    for (int i = 0; i < sort->board.count; i++) {
        bool takes_it = index != NO_BOTTLE && sort_pour_size(&sort->board, index, i) > 0;
        tween_to(&motion->lifts[i], i == index, now, time, i == index ? ease_out_back : ease_out);
        tween_to(&motion->marks[i], takes_it, now, time, takes_it ? ease_out_back : ease_out);
    }
}

static void board_changed(struct sort *sort)
{
    select_bottle(sort, NO_BOTTLE);
    sort_uncover(&sort->cover, &sort->board);
    sort->hint = HINT_NONE;
    hints_cancel(&sort->hints);
    sort->view.motion.hinted_at = NEVER;
    sort->view.motion.won_at = NEVER;
    sort->stuck = sort_is_stuck(&sort->board);
    sort->takes_back_at = NEVER;
    if (sort->stuck && host_is_little(sort->host) && sort->history.length > 0) {
        sort->stuck = false;
        sort->takes_back_at = later(sort_motion_at_rest(&sort->view.motion), host_now(sort->host));
    }
    if (sort->stuck)
        host_say(sort->host, sort->history.length > 0 ? "sort.stuck" : "sort.impossible");
    if (sort_is_won(&sort->board)) {
        host_post(sort->host, (struct out_event){OUT_WON, .text = "dialog.won"});
        sort->view.motion.won_at =
            later(sort_motion_at_rest(&sort->view.motion), host_now(sort->host));
    }
}

static void begin(struct sort *sort, const struct sort_board *board, const struct solution *known)
{
    sort->dealt = sort->board = *board;
    sort->cover = sort->hides ? sort_cover_of(board) : (struct sort_cover){0};
    sort->moves = sort->hints_shown = sort->history.length = 0;
    sort_motion_reset(&sort->view.motion, host_now(sort->host));
    hints_start(&sort->hints, board, known);
    hints_work(&sort->hints);
    board_changed(sort);
}

static void deal(void *game, struct deal deal)
{
    struct sort *sort = game;
    enum sort_rules rules = (enum sort_rules)sort->settings.rules;
    struct sort_size usual = sort_size_at(&sort->settings, deal.choice.level);
    sort->on_ladder = deal.choice.rung > 0 ||
                      (deal.choice.level == LEVEL_TINY && !sort_has_own_size(&sort->settings));
    struct sort_rung rung =
        sort->on_ladder ? sort_rung(rules, deal.choice.rung) : (struct sort_rung){usual, false};
    sort->is_short = deal.choice.is_warm_up && !sort_has_own_size(&sort->settings);
    if (sort->is_short)
        rung = sort_warm_up(deal.choice.level);
    sort->hides = rung.hides;
    sort->sets_record =
        !sort->is_short &&
        (!sort->on_ladder || deal.choice.rung == sort_rung_of(rules, deal.choice.level));

    struct random random = random_stream(deal.seed, "sort");
    struct solution known;
    struct sort_board board = sort->is_short
                                  ? sort_deal_short(rung.size, &random)
                                  : sort_deal(rung.size, &random, sort->hints.solver, &known);
    /* Where that can win, a little one pours only onto the same colour, and so cannot mix them. */
    board.rules = host_is_little(sort->host) && rung.size.rules == RULES_BOTH ? RULES_MATCH : rules;
    sort->letters = sort_default_letters();
    begin(sort, &board, sort->is_short ? NULL : &known);
}

static bool load(void *game, const char *text, struct deal deal, struct buffer *error)
{
    (void)deal;
    struct sort *sort = game;
    struct sort_board board = {.rules = (enum sort_rules)sort->settings.rules};
    struct sort_letters letters;
    if (!sort_parse(text, &board, &letters, error))
        return false;
    sort->letters = letters;
    sort->on_ladder = sort->is_short = sort->hides = sort->sets_record = false;
    begin(sort, &board, NULL);
    return true;
}

static void remember(struct sort *sort, struct pour pour, int units)
{
    sort_history_push(&sort->history, (struct sort_step){sort->board, sort->moves, pour, units});
}

/* Returns when a cork pops in, or 0 if the pour finishes no bottle. */
static msec show_pour(struct sort *sort, struct pour pour, int units, msec duration)
{
    const struct game_host *host = sort->host;
    float capacity = (float)sort->board.capacity;
    float height = (float)bottle_height(sort->board.bottles[pour.to]);
    struct cue gurgle = {SOUND_POUR, .duration = duration / 4, .from = height / capacity,
                         .to = (height + (float)units) / capacity};
    if (host->reduced_motion) {
        host_fade(host);
    } else {
        struct sort_board seen = sort_as_seen(&sort->board, &sort->cover);
        msec wait =
            sort_motion_pour(&sort->view.motion, &seen, pour, units, host_now(host), duration) -
            host_now(host);
        gurgle.delay = wait + duration * 3 / 10;
        gurgle.duration = duration * 45 / 100;
        host_piece_cue(host, pour.from, (struct cue){SOUND_LAND, .delay = wait + duration});
    }
    sort_transfer(&sort->board, pour.from, pour.to, units);
    host_piece_cue(host, pour.to, gurgle);
    if (!bottle_is_finished(sort->board.bottles[pour.to], sort->board.capacity))
        return 0;
    msec corked = gurgle.delay + gurgle.duration + CORK_DELAY;
    struct cue cork = {SOUND_CORK, corked, .step = -1};
    for (int i = 0; i < sort->board.count; i++)
        cork.step += bottle_is_finished(sort->board.bottles[i], sort->board.capacity);
    host_piece_cue(host, pour.to, cork);
    return host_now(host) + corked;
}

static void jump_to(struct sort *sort, const struct sort_board *board, int moves)
{
    sort->board = *board;
    sort->moves = moves;
    sort_motion_reset(&sort->view.motion, LONG_AGO);
    host_fade(sort->host);
}

/* Returns false if the rules forbid it. */
static bool try_pour(struct sort *sort, int from, int to)
{
    int units = sort_pour_size(&sort->board, from, to);
    if (units == 0)
        return false;
    struct pour pour = {(uint8_t)from, (uint8_t)to};
    remember(sort, pour, units);
    msec corked_at = show_pour(sort, pour, units, POUR_TIME);
    /* Moving a finished bottle's liquid to an empty one gains nothing. */
    if (corked_at != 0 && units < sort->board.capacity)
        host_post(sort->host, (struct out_event){OUT_GOOD_MOVE, .at = corked_at});
    sort->moves++;
    board_changed(sort);
    return true;
}

static void refuse_pour(struct sort *sort, int from, int to)
{
    const struct sort_board *board = &sort->board;
    bottle source = board->bottles[from];
    bottle target = board->bottles[to];
    bool for_colour = board->rules == RULES_MATCH && bottle_height(target) < board->capacity;
    sort->view.motion.refusal =
        (struct refusal){host_now(sort->host),
                         to,
                         board->capacity,
                         bottle_with(0, bottle_top(source), bottle_top_run(source)),
                         target,
                         for_colour};
    sort->view.motion.shaken_at[to] = host_now(sort->host);
    host_say(sort->host, for_colour ? "sort.wrong_colour" : "sort.no_room");
    host_piece_cue(sort->host, to, (struct cue){.sound = SOUND_REFUSE});
}

static void send_home(struct sort *sort, int index)
{
    sort_motion_send_home(&sort->view.motion, index, host_now(sort->host),
                          sort->host->reduced_motion ? 0 : HOME_TIME);
}

static bool can_pour_from(const struct sort_board *board, int from)
{
    for (int to = 0; to < board->count; to++)
        if (sort_pour_size(board, from, to) > 0)
            return !bottle_is_finished(board->bottles[from], board->capacity);
    return false;
}

static void pick(struct sort *sort, int index)
{
    int from = sort->selected;
    if (from != NO_BOTTLE && try_pour(sort, from, index))
        return;
    /* For a little one only a bottle that can pour comes up, and in her first deal it stays up. */
    bool is_refused = host_is_little(sort->host) &&
                      (index == from ? sort->is_short : !can_pour_from(&sort->board, index));
    if (!sort->board.bottles[index] || is_refused) {
        sort->view.motion.shaken_at[index] = host_now(sort->host);
        if (!host_is_little(sort->host))
            host_say(sort->host, "sort.empty");
        host_piece_cue(sort->host, index, (struct cue){.sound = SOUND_REFUSE});
        return;
    }
    if (from != NO_BOTTLE && from != index)
        refuse_pour(sort, from, index);
    else
        host_piece_cue(sort->host, index,
                       (struct cue){index == from ? SOUND_LAND : SOUND_LIFT,
                                    .delay = index == from ? LIFT_TIME / 2 : 0});
    select_bottle(sort, index == from ? NO_BOTTLE : index);
}

/* The selection changes only once the bottle has left its place, since until then it may be a tap.
 */
static void drag(struct sort *sort, int index, struct drag drag)
{
    if (!sort->board.bottles[index])
        return;
    sort_motion_drag(&sort->view.motion, index, drag.by);
    if (!drag.has_left || sort->carried == index)
        return;
    if (sort->selected != index)
        host_piece_cue(sort->host, index, (struct cue){.sound = SOUND_LIFT});
    select_bottle(sort, index);
    sort->carried = index;
}

static void drop(struct sort *sort, int index, struct control_key onto)
{
    bool is_aimed = sort->carried == index && onto.kind == CONTROL_PIECE && onto.index != index;
    if (is_aimed && !try_pour(sort, index, onto.index))
        refuse_pour(sort, index, onto.index);
    if (sort->carried == index) {
        host_piece_cue(sort->host, index, (struct cue){SOUND_LAND, .delay = HOME_TIME / 2});
        select_bottle(sort, NO_BOTTLE);
    }
    send_home(sort, index);
}

static void undo(struct sort *sort)
{
    select_bottle(sort, NO_BOTTLE);
    const struct sort_step *step = sort_history_pop(&sort->history);
    if (!step) {
        host_say(sort->host, "message.no_undo");
        return;
    }
    if (step->units > 0)
        show_pour(sort, (struct pour){step->pour.to, step->pour.from}, step->units, UNDO_TIME);
    else
        jump_to(sort, &step->board, step->moves);
    sort->moves = step->moves;
    board_changed(sort);
}

static void restart(struct sort *sort)
{
    select_bottle(sort, NO_BOTTLE);
    if (sort->moves == 0)
        return;
    remember(sort, (struct pour){0}, 0);
    jump_to(sort, &sort->dealt, 0);
    board_changed(sort);
}

static void seek_hint(struct sort *sort)
{
    struct advice advice = hints_ask(&sort->hints, &sort->board);
    if (advice.kind == ADVICE_POUR) {
        host_sound(sort->host, SOUND_HINT, 0);
        sort->hints_shown +=
            !sort_same_position(&sort->hinted, &sort->board) || sort->hints_shown == 0;
        sort->hinted = sort->board;
        sort->hint = HINT_SHOWN;
        sort->view.motion.hint = advice.pour;
        sort->view.motion.hinted_at = host_now(sort->host);
        /* Another selected bottle would pour into the first one tapped. */
        if (sort->selected != advice.pour.from)
            select_bottle(sort, NO_BOTTLE);
    } else if (advice.kind == ADVICE_IMPOSSIBLE) {
        sort->hint = HINT_UNSOLVABLE;
        host_say(sort->host, sort->history.length > 0 ? "sort.unsolvable" : "sort.impossible");
    } else if (advice.kind == ADVICE_UNKNOWN) {
        sort->hint = HINT_NONE;
        host_say(sort->host, "sort.no_hint");
    }
}

static void act(void *game, struct action action)
{
    struct sort *sort = game;
    bool won = sort_is_won(&sort->board);
    if (action.kind == ACTION_PICK && !won) {
        pick(sort, action.index);
    } else if (action.kind == ACTION_UNDO) {
        undo(sort);
    } else if (action.kind == ACTION_RESTART) {
        restart(sort);
    } else if (action.kind == ACTION_DRAG && !won) {
        drag(sort, action.index, action.drag);
    } else if (action.kind == ACTION_DROP) {
        drop(sort, action.index, action.drag.onto);
    } else if (action.kind == ACTION_PUT_DOWN) {
        select_bottle(sort, NO_BOTTLE);
    } else if (action.kind == ACTION_HINT && !won) {
        sort->hint = HINT_WANTED;
        seek_hint(sort);
    }
}

static bool is_thinking(const struct sort *sort)
{
    return sort->hints.task != TASK_NONE || sort->hints.par == PAR_PENDING ||
           sort->hint == HINT_WANTED;
}

static msec advance(void *game)
{
    struct sort *sort = game;
    if (host_now(sort->host) >= sort->takes_back_at)
        undo(sort);
    hints_work(&sort->hints);
    if (sort->hint == HINT_WANTED)
        seek_hint(sort);
    return is_thinking(sort) ? host_now(sort->host) + 1 : sort->takes_back_at;
}

static bool demo_move(void *game, struct action *action)
{
    struct sort *sort = game;
    if (host_now(sort->host) < sort_motion_at_rest(&sort->view.motion) - POUR_TIME / 3)
        return false;
    struct advice advice = hints_ask(&sort->hints, &sort->board);
    *action = (struct action){ACTION_PICK, .index = sort->selected == advice.pour.from
                                                        ? advice.pour.to
                                                        : advice.pour.from};
    return advice.kind == ADVICE_POUR;
}

static int coach(void *game, struct action steps[MOST_COACHED])
{
    struct sort *sort = game;
    if (sort_is_won(&sort->board))
        return 0;
    struct advice advice = hints_ask(&sort->hints, &sort->board);
    if (advice.kind != ADVICE_POUR) {
        steps[0] = (struct action){.kind = ACTION_UNDO};
        return advice.kind == ADVICE_IMPOSSIBLE;
    }
    /* A lifted bottle must go down first, or it would pour into the next one tapped. */
    int count = 0;
    if (sort->selected != NO_BOTTLE && sort->selected != advice.pour.from)
        steps[count++] = (struct action){ACTION_PICK, .index = sort->selected};
    if (sort->selected != advice.pour.from)
        steps[count++] = (struct action){ACTION_PICK, .index = advice.pour.from};
    steps[count++] = (struct action){ACTION_PICK, .index = advice.pour.to};
    return count;
}

static int stars_left(const struct sort *sort)
{
    if (sort->hints.par == PAR_PENDING)
        return 3;
    /* Without a proven par, the estimate and a margin stand in. Hidden units cost moves too. */
    int least = sort_moves_at_least(&sort->dealt);
    int par = sort->hints.par >= 0 ? sort->hints.par : least + least / 4;
    par += sort->hides ? par / 4 : 0;
    int moves = sort->moves + sort_moves_at_least(&sort->board);
    return moves <= par + par / 8 ? 3 : moves <= par + par / 2 + 1 ? 2 : 1;
}

static void report(const void *game, struct game_report *report)
{
    const struct sort *sort = game;
    bool won = sort_is_won(&sort->board);
    int par = sort->hints.par;
    int stars = stars_left(sort);
    *report = (struct game_report){
        .status = won           ? STATUS_WON
                  : sort->stuck ? STATUS_LOST
                                : STATUS_PLAYING,
        .moves = sort->moves,
        .progress = clamp_unit(1 - (float)sort_moves_at_least(&sort->board) /
                                       (float)max_int(sort_moves_at_least(&sort->dealt), 1)),
        .counters = {{"sort.moves", .value = sort->moves},
                     {par == PAR_UNKNOWN ? NULL : "sort.par", .value = par}},
        .has_undo = true,
        .has_hint = true,
        .has_restart = true,
        .can_undo = sort->history.length > 0,
        .needs_undo = sort->history.length > 0 && (sort->stuck || sort->hint == HINT_UNSOLVABLE),
        .thinking = is_thinking(sort),
        .at_rest = sort_motion_at_rest(&sort->view.motion),
        .score = won && sort->sets_record ? sort->moves : 0,
        .stars = stars,
        .stars_earned = won && par != PAR_PENDING ? stars : 0,
        .is_rated = par >= 0 || sort->on_ladder,
        .hints = sort->hints_shown,
        .shows_hint = sort->hint == HINT_SHOWN,
    };
}

static void describe(const void *game, struct buffer *json)
{
    const struct sort *sort = game;
    struct buffer board = {0};
    sort_print(&sort->board, &sort->letters, &board);
    json_string(json, "board", buffer_text(&board));
    buffer_free(&board);
    json_int_or_null(json, "par", sort->hints.par);
    json_int_or_null(json, "selected", sort->selected);
    json_open(json, "hidden", '[');
    for (int i = 0; i < sort->board.count; i++)
        json_int(json, NULL, sort->cover.units[i]);
    json_close(json, ']');
    if (sort->hint != HINT_SHOWN) {
        json_null(json, "hint");
        return;
    }
    json_open(json, "hint", '[');
    json_int(json, NULL, sort->view.motion.hint.from);
    json_int(json, NULL, sort->view.motion.hint.to);
    json_close(json, ']');
}

static struct rect layout(void *game, struct board_room room, const struct ui_scale *scale)
{
    struct sort *sort = game;
    sort->view.layout = sort_arrange(room.area, sort->board.count, sort->board.capacity, scale);
    sort_use_middle(&sort->view.layout, room.middle, sort->board.count, sort->board.capacity);
    return companion_room(room.area, sort->view.layout.taken, scale);
}

static void list_controls(const void *game, struct controls *controls)
{
    const struct sort *sort = game;
    for (int i = 0; i < sort->board.count; i++)
        controls_add_piece(controls, i, "bottle", "sort.bottle", sort->view.layout.cells[i])
            ->drags = true;
}

static void draw(void *game, struct scene *scene)
{
    struct sort *sort = game;
    struct sort_board seen = sort_as_seen(&sort->board, &sort->cover);
    sort_view_draw(&sort->view, &seen, scene);
}

static void draw_level(const void *game, enum level level, struct scene *scene, struct rect room)
{
    const struct sort *sort = game;
    sort_view_draw_level(&sort->view, sort_size_at(&sort->settings, level).colours, scene, room);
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

const struct game sort_game = {
    .name = "sort",
    .settings = &sort_section,
    .level_keys = WORDS("level", "colours", "capacity", "spare"),
    .ages = {[AGE_LITTLE] = {LEVEL_TINY, true, 2},
             [AGE_CHILD] = {LEVEL_EASY, true, 4},
             [AGE_GROWN] = {LEVEL_MEDIUM, false, 7}},
    .look = &bottles_look_section,
    .fewer_is_better = true,
    .rules = sort_rules_at,
    .create = create,
    .destroy = destroy,
    .hide = hide,
    .configure = configure,
    .rung_of = rung_of,
    .can_climb = can_climb,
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
    .draw = draw,
    .draw_icon = sort_view_draw_icon,
    .draw_level = draw_level,
};
