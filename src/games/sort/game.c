/* Colour Sort as the shell sees it. */
#include "base/alloc.h"
#include "base/json.h"
#include "games/companion_room.h"
#include "games/sort/ladder.h"
#include "games/sort/play.h"
#include "games/sort/speech.h"
#include "games/sort/stages.h"
#include "games/sort/twists.h"

#include <stdlib.h>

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
    stills_free(&sort->view.stills);
    if (sort->hints.task == TASK_NONE)
        solver_discard(sort->hints.solver);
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
    return !sort_has_own_size(&sort->settings) &&
           sort_fits(size.colours + size.spare, size.capacity, area, scale);
}

static struct stage stage_at(const void *game, int rung)
{
    const struct sort *sort = game;
    return sort_has_own_size(&sort->settings)
               ? (struct stage){0}
               : sort_stage((enum sort_rules)sort->settings.rules, rung);
}

static void deal(void *game, struct deal deal)
{
    struct sort *sort = game;
    const struct game_host *host = sort->host;
    struct sort_player player = {sort_manners_of(host).pours_onto_same, host->area, host->scale};
    struct sort_dealt dealt;
    sort_choose_deal(&sort->settings, deal, player, sort->hints.solver, &dealt);
    sort->occasion = dealt.occasion;
    sort->letters = sort_default_letters();
    sort_begin(sort, &dealt.board, dealt.known.length > 0 ? &dealt.known : NULL);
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
    sort->occasion = (struct sort_occasion){0};
    sort_begin(sort, &board, NULL);
    return true;
}

static void act(void *game, struct action action)
{
    sort_act(game, action);
}

static bool is_thinking(const struct sort *sort)
{
    return sort->hints.task != TASK_NONE || sort->hints.par == PAR_PENDING ||
           sort->hint == HINT_WANTED;
}

static msec advance(void *game)
{
    struct sort *sort = game;
    sort_work(sort);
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
    /* Without a proven par, the estimate and a margin stand in. What is hidden costs moves too. */
    int least = sort_moves_at_least(&sort->dealt);
    int par = sort->hints.par >= 0 ? sort->hints.par : least + least / 4;
    unsigned twists = sort->dealt.twists | (sort->occasion.hides ? twist_bit(TWIST_HIDDEN) : 0);
    int slack = 0;
    for (int twist = 0; twist < TWIST_ROWS; twist++)
        slack += twists & twist_bit(twist) ? sort_twists[twist].slack : 0;
    par += par * slack / 8;
    int moves = sort->moves + sort_moves_at_least(&sort->board);
    return moves <= par + par / 8                                   ? 3
           : moves <= par + par / 2 + 1 || sort->occasion.is_lesson ? 2
                                                                    : 1;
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
        .twists = sort->board.twists,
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
        .score = won && sort->occasion.sets_record ? sort->moves : 0,
        .stars = stars,
        .stars_earned = won && par != PAR_PENDING ? stars : 0,
        .is_rated = par >= 0 || sort->occasion.on_ladder,
        .hints = sort->hints_shown,
        .shows_hint = sort->hint == HINT_SHOWN,
    };
}

static void describe_board(const struct sort *sort, const char *key, bool with_twists,
                           struct buffer *json)
{
    struct buffer board = {0};
    sort_print(&sort->board, &sort->letters, with_twists, &board);
    json_string(json, key, buffer_text(&board));
    buffer_free(&board);
}

static void describe_bottle(const struct sort *sort, int index, struct buffer *json)
{
    const struct sort_board *board = &sort->board;
    const struct sort_twist *twist = sort_twist_of(board, index);
    const char letter[] = {sort->letters.of[board->kinds[index].colour], '\0'};
    json_open(json, NULL, '{');
    json_string(json, "twist", twist->twist.name);
    json_string(json, "colour", twist->value == VALUE_COLOUR ? letter : NULL);
    json_int(json, "holds", board->capacity - board->kinds[index].short_by);
    json_bool(json, "gives", !sort_is_held(board, index));
    json_close(json, '}');
}

static void describe(const void *game, struct buffer *json)
{
    const struct sort *sort = game;
    describe_board(sort, "board", false, json);
    describe_board(sort, "position", true, json);
    json_open(json, "bottles", '[');
    for (int i = 0; i < sort->board.count; i++)
        describe_bottle(sort, i, json);
    json_close(json, ']');
    json_int_or_null(json, "par", sort->hints.par);
    json_int_or_null(json, "selected", sort->selected);
    json_open(json, "hidden", '[');
    for (int i = 0; i < sort->board.count; i++)
        json_int(json, NULL, sort->cover.units[i]);
    json_close(json, ']');
    struct pour hint = sort->view.motion.hint;
    if (sort->hint == HINT_SHOWN)
        json_ints(json, "hint", (int[]){hint.from, hint.to}, 2);
    else
        json_null(json, "hint");
}

static struct rect layout(void *game, struct board_room room, const struct ui_scale *scale)
{
    struct sort *sort = game;
    sort->view.layout = sort_arrange(room.area, sort->board.count, sort->board.capacity, scale);
    sort_use_middle(&sort->view.layout, room.middle, sort->board.count, sort->board.capacity);
    sort_shorten(&sort->view.layout, &sort->board);
    return companion_room(room.area, sort->view.layout.taken, scale);
}

static void list_controls(const void *game, struct controls *controls)
{
    const struct sort *sort = game;
    for (int i = 0; i < sort->board.count; i++) {
        struct control *piece =
            controls_add_piece(controls, i, "bottle", "sort.bottle", sort->view.layout.cells[i]);
        piece->drags = true;
        piece->dimmed = !sort_is_worth_picking(sort, i);
    }
}

static void tell_board(const void *game, struct buffer *out)
{
    sort_tell_board(game, out);
}

static void tell_piece(const void *game, int piece, struct buffer *out)
{
    sort_tell_bottle(game, piece, out);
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
    .twist_at = sort_twist_at,
    .stage_at = stage_at,
    .daily_twists = sort_daily_twists,
    .deal = deal,
    .load = load,
    .act = act,
    .advance = advance,
    .demo_move = demo_move,
    .coach = coach,
    .report = report,
    .describe = describe,
    .tell_board = tell_board,
    .tell_piece = tell_piece,
    .layout = layout,
    .list_controls = list_controls,
    .draw = draw,
    .draw_icon = sort_view_draw_icon,
    .draw_level = draw_level,
};
