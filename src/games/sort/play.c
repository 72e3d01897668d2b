#include "games/sort/play.h"

#include "games/sort/speech.h"
#include "games/sort/twists.h"

enum { LIFT_TIME = 180, HOME_TIME = 260, UNDO_TIME = 650 };

static void select_bottle(struct sort *sort, int index)
{
    struct sort_motion *motion = &sort->view.motion;
    msec now = host_now(sort->host);
    msec time = sort->host->reduced_motion ? 0 : LIFT_TIME;
    sort->selected = index;
    sort->carried = NO_BOTTLE;
    if (index != NO_BOTTLE)
        openings_hurry(&motion->openings, index, now);
    for (int i = 0; i < sort->board.count; i++) {
        bool takes_it = index != NO_BOTTLE && sort_pour_size(&sort->board, index, i) > 0;
        tween_to(&motion->lifts[i], i == index, now, time, i == index ? ease_out_back : ease_out);
        tween_to(&motion->marks[i], takes_it, now, time, takes_it ? ease_out_back : ease_out);
    }
}

/* Twists open when the last pour has `landed`; with LONG_AGO they change at once, in silence. */
static void show_twists(struct sort *sort, msec landed)
{
    const struct game_host *host = sort->host;
    const struct sort_board *board = &sort->board;
    struct sort_board seen = sort_as_seen(board, &sort->cover);
    struct openings *openings = &sort->view.motion.openings;
    unsigned sounded = 0;
    for (int i = 0; i < board->count; i++) {
        const struct sort_twist *twist = sort_twist_of(board, i);
        /* A game can be won with the sun's bottle empty. */
        bool is_open = sort_is_open(board, i) || (twist->opener && sort_is_won(board));
        struct twist_state state = {is_open, sort_is_held(board, i), sort_opener_of(&seen, i)};
        msec opens_at = openings_set(openings, i, state, host_now(host),
                                     host->reduced_motion ? LONG_AGO : landed);
        if (opens_at == NEVER || landed == LONG_AGO || sounded >> board->kinds[i].twist & 1)
            continue;
        sounded |= 1u << board->kinds[i].twist;
        host_piece_cue(
            host, i, (struct cue){twist->sound, .delay = later(opens_at, landed) - host_now(host)});
    }
}

static void board_changed(struct sort *sort, msec landed)
{
    select_bottle(sort, NO_BOTTLE);
    sort_uncover(&sort->cover, &sort->board);
    show_twists(sort, landed);
    sort->hint = HINT_NONE;
    hints_cancel(&sort->hints);
    sort->view.motion.hinted_at = NEVER;
    sort->view.motion.won_at = NEVER;
    sort->stuck = sort_is_stuck(&sort->board);
    sort->takes_back_at = NEVER;
    if (sort->stuck && sort_manners_of(sort->host).takes_back_dead_ends &&
        sort->history.length > 0) {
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

void sort_begin(struct sort *sort, const struct sort_board *board, const struct solution *known)
{
    sort->dealt = sort->board = *board;
    sort->cover =
        sort->occasion.hides || sort_hides(board) ? sort_cover_of(board) : (struct sort_cover){0};
    sort->tugged = NO_BOTTLE;
    sort->view.is_showpiece = sort->occasion.is_showpiece;
    sort->moves = sort->hints_shown = sort->history.length = 0;
    sort_motion_reset(&sort->view.motion, host_now(sort->host));
    hints_start(&sort->hints, board, known);
    hints_work(&sort->hints);
    board_changed(sort, LONG_AGO);
}

static void remember(struct sort *sort, struct pour pour, int units)
{
    sort_history_push(&sort->history, (struct sort_step){sort->board, sort->moves, pour, units});
}

/* Returns when the liquid has landed, or when a cork pops in if it finishes the bottle. */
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
    if (!sort_is_finished(&sort->board, pour.to))
        return host_now(host) + gurgle.delay + gurgle.duration;
    msec corked = gurgle.delay + gurgle.duration + CORK_DELAY;
    struct cue cork = {SOUND_CORK, corked, .step = -1};
    for (int i = 0; i < sort->board.count; i++)
        cork.step += sort_is_finished(&sort->board, i);
    host_piece_cue(host, pour.to, cork);
    return host_now(host) + corked;
}

static void jump_to(struct sort *sort, const struct sort_board *board, int moves)
{
    sort->board = *board;
    sort->moves = moves;
    sort_motion_reset(&sort->view.motion, LONG_AGO);
    host_fade(sort->host);
    sort_uncover(&sort->cover, &sort->board);
    if (sort->host->speech)
        sort_tell_board(sort, sort->host->speech);
}

static void show_uncovered(struct sort *sort, int index)
{
    const struct game_host *host = sort->host;
    struct sort_motion *motion = &sort->view.motion;
    int hidden = sort->cover.units[index];
    sort_uncover(&sort->cover, &sort->board);
    motion->uncovered[index] = 0;
    if (sort->cover.units[index] == hidden)
        return;
    motion->uncovered[index] = sort_as_seen(&sort->board, &sort->cover).bottles[index];
    host_piece_cue(
        host, index,
        (struct cue){sort_twists[TWIST_HIDDEN].sound,
                     .delay = max_int64(sort_motion_at_rest(motion) - host_now(host), 0)});
}

/* Returns false if the rules forbid it. */
static bool try_pour(struct sort *sort, int from, int to)
{
    int units = sort_pour_size(&sort->board, from, to);
    if (units == 0)
        return false;
    struct pour pour = {(uint8_t)from, (uint8_t)to};
    remember(sort, pour, units);
    const struct sort_board before = sort->board;
    openings_hurry(&sort->view.motion.openings, to, host_now(sort->host));
    msec landed = show_pour(sort, pour, units, POUR_TIME);
    show_uncovered(sort, from);
    /* Moving a finished bottle's liquid to an empty one gains nothing. */
    if (sort_is_finished(&sort->board, to) && units < sort->board.capacity)
        host_post(sort->host, (struct out_event){OUT_GOOD_MOVE, .at = landed});
    sort->moves++;
    select_bottle(sort, NO_BOTTLE);
    sort_say_pour(sort, pour, &before);
    board_changed(sort, landed);
    return true;
}

/* `message` may be NULL. */
static void shake(struct sort *sort, int index, const char *message)
{
    sort->view.motion.shaken_at[index] = host_now(sort->host);
    if (message)
        host_say(sort->host, message);
    host_piece_cue(sort->host, index, (struct cue){.sound = SOUND_REFUSE});
}

static void show_refusal(struct sort *sort, int index, enum refusal_cause cause, bottle poured)
{
    const struct sort_board *board = &sort->board;
    sort->view.motion.refusal = (struct refusal){host_now(sort->host),
                                                 index,
                                                 board->capacity - board->kinds[index].short_by,
                                                 poured,
                                                 board->bottles[index],
                                                 cause,
                                                 board->kinds[index]};
}

static void refuse_pour(struct sort *sort, int from, int to)
{
    const struct sort_board *board = &sort->board;
    bottle source = board->bottles[from];
    bottle run = bottle_with(0, bottle_top(source), bottle_top_run(source));
    if (sort_is_barred(board, to, bottle_top(source))) {
        show_refusal(sort, to, FOR_TWIST, run);
        shake(sort, to, sort_twist_of(board, to)->will_not_take);
    } else if (board->rules == RULES_MATCH && sort_room_in(board, to) > 0) {
        show_refusal(sort, to, FOR_COLOUR, run);
        shake(sort, to, "sort.wrong_colour");
    } else {
        show_refusal(sort, to, FOR_ROOM, run);
        shake(sort, to, "sort.no_room");
    }
}

/* For a bottle that is held. */
static void refuse_lift(struct sort *sort, int index)
{
    bool is_finished = sort_is_finished(&sort->board, index);
    if (!is_finished)
        show_refusal(sort, index, FOR_TWIST, 0);
    shake(sort, index,
          is_finished ? "sort.finished" : sort_twist_of(&sort->board, index)->will_not_give);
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
            return !sort_is_finished(board, from);
    return false;
}

bool sort_is_worth_picking(const struct sort *sort, int index)
{
    if (sort->selected == NO_BOTTLE)
        return can_pour_from(&sort->board, index);
    return index == sort->selected || sort_pour_size(&sort->board, sort->selected, index) > 0;
}

/* Returns whether the bottle has refused to come up, or to go down. */
static bool refuses_pick(struct sort *sort, int index)
{
    const struct sort_board *board = &sort->board;
    struct sort_manners manners = sort_manners_of(sort->host);
    bool is_empty = !board->bottles[index];
    if (sort->selected != NO_BOTTLE && (is_empty || sort_is_held(board, index)))
        refuse_pour(sort, sort->selected, index);
    else if (is_empty && !sort_is_veiled(board, index))
        shake(sort, index, manners.explains_empty ? "sort.empty" : NULL);
    else if (sort_is_held(board, index))
        refuse_lift(sort, index);
    else if (manners.lifts_only_to_pour &&
             (index == sort->selected ? sort->occasion.is_warm_up : !can_pour_from(board, index)))
        shake(sort, index, NULL);
    else
        return false;
    return true;
}

static void pick(struct sort *sort, int index)
{
    int from = sort->selected;
    if ((from != NO_BOTTLE && try_pour(sort, from, index)) || refuses_pick(sort, index))
        return;
    if (from != NO_BOTTLE && from != index)
        refuse_pour(sort, from, index);
    else
        host_piece_cue(sort->host, index,
                       (struct cue){index == from ? SOUND_LAND : SOUND_LIFT,
                                    .delay = index == from ? LIFT_TIME / 2 : 0});
    select_bottle(sort, index == from ? NO_BOTTLE : index);
    host_tell(sort->host, MESSAGE(index == from ? "say_sort.put_down" : "say_sort.lifted"));
}

/* The selection changes only once the bottle has left its place, since until then it may be a tap.
 */
static void drag(struct sort *sort, int index, struct drag drag)
{
    if (!sort->board.bottles[index])
        return;
    if (sort_is_held(&sort->board, index)) {
        if (drag.has_left && sort->tugged != index) {
            refuse_lift(sort, index);
            sort->tugged = index;
        }
        return;
    }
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
    sort->tugged = NO_BOTTLE;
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
    msec landed = LONG_AGO;
    host_tell(sort->host, MESSAGE("say_sort.undone"));
    if (step->units > 0) {
        sort->view.motion.uncovered[step->pour.to] = 0;
        landed =
            show_pour(sort, (struct pour){step->pour.to, step->pour.from}, step->units, UNDO_TIME);
        sort_say_bottle(sort, step->pour.from);
        sort_say_bottle(sort, step->pour.to);
    } else {
        jump_to(sort, &step->board, step->moves);
    }
    sort->moves = step->moves;
    board_changed(sort, landed);
}

static void restart(struct sort *sort)
{
    select_bottle(sort, NO_BOTTLE);
    if (sort->moves == 0)
        return;
    remember(sort, (struct pour){0}, 0);
    jump_to(sort, &sort->dealt, 0);
    board_changed(sort, LONG_AGO);
}

static void seek_hint(struct sort *sort)
{
    struct advice advice = hints_ask(&sort->hints, &sort->board);
    if (advice.kind == ADVICE_POUR) {
        host_sound(sort->host, SOUND_HINT, 0);
        host_tell(sort->host, MESSAGE("say_sort.hint", advice.pour.from + 1, advice.pour.to + 1));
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

void sort_act(struct sort *sort, struct action action)
{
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
    } else if (action.kind == ACTION_PUT_DOWN && sort->selected != NO_BOTTLE) {
        host_tell(sort->host, MESSAGE("say_sort.put_down"));
        select_bottle(sort, NO_BOTTLE);
    } else if (action.kind == ACTION_HINT && !won) {
        sort->hint = HINT_WANTED;
        seek_hint(sort);
    }
}

void sort_work(struct sort *sort)
{
    if (host_now(sort->host) >= sort->takes_back_at)
        undo(sort);
    hints_work(&sort->hints);
    if (sort->hint == HINT_WANTED)
        seek_hint(sort);
}
