/* What a seat does with fingers and keys. */
#include "seat/access/switches.h"
#include "seat/dialogs/dialogs.h"
#include "seat/seat.h"
#include "seat/speech/explorer.h"

static bool discards_game(const struct play *play, int kind)
{
    if (kind == DO_JOIN_RACE)
        return !racing_is_on(&play->racing) &&
               play->racing.news.invitation.game == play->shown->index;
    return key_type_of(kind)->discards_game;
}

static void use_control(struct seat *seat, struct control_key key)
{
    struct play *play = &seat->play;
    bool is_confirmed = key.kind == DO_CONFIRM;
    narrator_ask(&seat->narrator, QUERY_EFFECT, key);
    if (key.kind != CONTROL_PIECE && key.kind != CONTROL_ARROW)
        host_cue_from(&play->host, key, (struct cue){.sound = SOUND_TAP});
    if (is_confirmed)
        key = seat->to_confirm;
    if (play_owes_card(play) && !key_type_of(key.kind)->keeps_win) {
        play_hurry_card(play);
    } else if (!is_confirmed && discards_game(play, key.kind) && play_is_worth_keeping(play) &&
               seat->window.dialog.kind != DIALOG_RESULT) {
        seat->to_confirm = key;
        window_open_dialog(&seat->window, DIALOG_CONFIRM);
    } else if (key.kind == DO_OWN) {
        dialogs_activate(seat, key.index);
    } else {
        keys_use(seat, key);
    }
}

/* The control that a finger has come down on, or that a letter or a switch means. It may be NULL.
 */
static const struct control *aim_of(const struct seat *seat, const struct event *event)
{
    const struct controls *controls = &seat->window.controls;
    if (event->kind == EVENT_DOWN)
        return controls_under(controls, event->at, event->target);
    if (scan_takes_key(&seat->window.scan, event->key))
        return scan_stop(&seat->window.scan, controls);
    FOR_EACH_CONTROL (control, controls)
        if (!control->covered && control->letter == (event->key == KEY_ERASE ? 'u' : event->key))
            return control;
    return NULL;
}

/* The letters of speech, and digits, which choose a game, work even under a dialog. */
static void use_shortcut(struct seat *seat, const struct event *event)
{
    const struct choice_list *games = &seat->context->options->games;
    const struct control *control = aim_of(seat, event);
    bool reads = event->key == key_type_of(DO_READ)->control.letter;
    if (event->key == key_type_of(DO_REPEAT)->control.letter)
        narrator_ask(&seat->narrator, QUERY_LAST, (struct control_key){0});
    else if (reads && seat_has_aid(seat, AID_SPEECH))
        keys_use(seat, (struct control_key){DO_READ, 0});
    else if (reads)
        seat_start_speech(seat);
    else if (event->key >= '1' && event->key < '1' + play_count_games(&seat->play))
        use_control(seat, (struct control_key){DO_SHOW_GAME, games->items[event->key - '1']});
    else if (control)
        use_control(seat, control->key);
}

/* Any touch or key begins a visit. A touch on a key of the attract screen also uses that key. */
static void leave_attract(struct seat *seat, const struct event *event)
{
    /* While the keys drift, the list has them where they will stop. */
    struct point lag = attract_lag(&seat->attract, &seat->play);
    struct point at =
        event->scripted ? event->at : point_at(event->at.x + lag.x, event->at.y + lag.y);
    const struct control *control =
        event->kind == EVENT_DOWN ? controls_at(&seat->window.controls, at) : NULL;
    bool names_game = control && control->key.kind == DO_SHOW_GAME;
    seat_begin_visit(seat, names_game ? control->key.index : seat->play.shown->index);
    if (control && !names_game) {
        host_sound(&seat->play.host, SOUND_TAP, 0);
        keys_use(seat, control->key);
    }
}

static void begin_fresh_visit(struct seat *seat)
{
    seat_end_visit(seat);
    seat_begin_visit(seat, seat->play.shown->index);
}

/* A touch or a key shows that somebody is there. Returns true if it should do nothing else. */
static bool greet_player(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_ATTRACT) {
        leave_attract(seat, event);
        return true;
    }
    /* A step of the scan is no choice yet. */
    if (event->kind == EVENT_KEY && scan_steps_on(&seat->window.scan, event->key)) {
        seat_note_activity(seat);
        return false;
    }
    /* Anything but `fresh` answers a countdown. The wait until `fresh` is not counted as play. */
    bool counts_down = seat->window.dialog.counts_to > 0;
    const struct control *aim = counts_down ? aim_of(seat, event) : NULL;
    if (aim && aim->key.kind == DO_FRESH_VISIT) {
        if (event->kind == EVENT_KEY)
            begin_fresh_visit(seat);
        return event->kind == EVENT_KEY;
    }
    if (counts_down && (event->kind == EVENT_KEY || event->scripted ||
                        seat->context->now >= window_ready_at(&seat->window)))
        window_open_dialog(&seat->window, seat->interrupted);
    seat_note_activity(seat);
    play_touch(&seat->play);
    return counts_down;
}

/* A finished board has nothing else to offer, and the way on is on its card. */
static bool asks_for_card(const struct play *play, struct gesture gesture)
{
    const struct game_result *result = &play->shown->result;
    bool is_on_board = gesture.kind == GESTURE_ELSEWHERE ||
                       (gesture.kind == GESTURE_TAP && gesture.control.kind == CONTROL_PIECE);
    return is_on_board && play->report.status == STATUS_WON && !play->report.can_continue &&
           result->headline && result->card_at == NEVER && !racing_is_at_start(&play->racing);
}

static void use_gesture(struct seat *seat, struct gesture gesture, const struct event *event)
{
    struct play *play = &seat->play;
    seat_note_activity(seat);
    narrator_ask(&seat->narrator, QUERY_SILENCE, (struct control_key){0});
    if (gesture.kind == GESTURE_TAP)
        use_control(seat, gesture.control);
    else if (gesture.kind == GESTURE_SWIPE && seat->window.dialog.takes_swipes)
        dialogs_swipe(seat, gesture.direction);
    else if (gesture.kind == GESTURE_SWIPE)
        play_act(play, (struct action){ACTION_SLIDE, .index = (int)gesture.direction});
    else if (gesture.kind == GESTURE_DRAG)
        play_act(play, (struct action){ACTION_DRAG, gesture.control.index, gesture.drag});
    else if (gesture.kind == GESTURE_DROP)
        play_act(play, (struct action){ACTION_DROP, gesture.control.index, gesture.drag});
    else if (gesture.kind == GESTURE_DISMISS)
        play_act(play, (struct action){.kind = ACTION_PUT_DOWN});
    else if (gesture.kind == GESTURE_KEY)
        use_shortcut(seat, event);
}

/* A touch beside all controls. The trail leads to the map. */
static struct gesture poke(struct seat *seat, struct gesture gesture)
{
    struct play *play = &seat->play;
    bool has_trail = play_has_map(play) && !host_is_little(&play->host) && !seat_is_invited(seat);
    if (!map_is_open(seat) && has_trail && rect_contains(play->layout.trail, gesture.at))
        return (struct gesture){GESTURE_TAP, .control = {DO_MAP, 0}};
    if (map_is_open(seat) && map_poke(&seat->map, gesture.at, seat->context->now))
        host_sound(&play->host, SOUND_WAVE, 0);
    else if (map_is_open(seat) || !play_poke(play, gesture.at))
        ripples_add(&seat->ripples, gesture.at, seat->window.setup.world, &play->host);
    return gesture;
}

static void use_event(struct seat *seat, const struct event *event)
{
    struct window *window = &seat->window;
    if (window_touches_notice(window, event)) {
        host_post(&seat->play.host, (struct out_event){.kind = OUT_SHOW_FAULTS});
        return;
    }
    if (event_is_press(event) && greet_player(seat, event)) {
        if (event->kind == EVENT_DOWN)
            gestures_claim(&window->gestures, event, seat->context->now);
        return;
    }
    bool is_on_scene =
        event->kind == EVENT_UP && !event->scripted && !dialog_is_open(&window->dialog);
    struct gesture gesture =
        explorer_takes(seat, event) ? explorer_input(seat, event) : window_input(window, event);
    if (seat->mode != SEAT_PLAY || gesture.kind == GESTURE_NONE)
        return;
    if ((is_on_scene || map_is_open(seat)) && gesture.kind == GESTURE_ELSEWHERE)
        gesture = poke(seat, gesture);
    if (is_on_scene && asks_for_card(&seat->play, gesture))
        window_open_dialog(window, DIALOG_RESULT);
    else if (gesture.kind == GESTURE_TAP && gesture.control.kind == DO_FRESH_VISIT)
        begin_fresh_visit(seat);
    else
        use_gesture(seat, gesture, event);
}

void seat_input(struct seat *seat, const struct event *original)
{
    struct event event = *original;
    if (seat->mode == SEAT_PAUSED)
        return;
    seat->has_run = true;
    if (!switches_translate(seat, &event))
        return;
    explorer_watch_corner(seat, &event);
    if (event_is_press(&event))
        narrator_ask(&seat->narrator, event.kind == EVENT_KEY ? QUERY_FOCUS : QUERY_SILENCE,
                     (struct control_key){0});
    use_event(seat, &event);
    switches_note(seat, original, &event);
    focus_note_input(&seat->window.focus, &event);
    if (event_is_press(&event)) {
        seat->narrator.has_keyboard = event.kind == EVENT_KEY && !key_is_switch(event.key);
        seat->touched_at = seat->context->now;
    }
}
