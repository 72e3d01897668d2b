/* What a seat does with fingers and keys. */
#include "seat/dialogs/dialogs.h"
#include "seat/seat.h"

static void deal(struct play *play, struct deal_choice choice)
{
    const struct racing *racing = &play->racing;
    if (choice.players != PLAYERS_RACE)
        play_deal(play, choice);
    else if (racing->news.phase == RACE_RUNNING && racing_place(racing) == 0)
        play_deal_race(play);
    else
        play_call_race(play, play->shown->index);
}

static void act(struct seat *seat, enum action_kind kind, int index)
{
    window_close_dialog(&seat->window);
    play_act(&seat->play, (struct action){kind, .index = index});
}

static void use_language(struct seat *seat, const char *code)
{
    window_close_dialog(&seat->window);
    window_fade(&seat->window);
    g_strlcpy(seat->language, code, sizeof(seat->language));
}

/* Returns false for a key that is not the game's. */
static bool apply_to_game(struct seat *seat, struct control_key key)
{
    struct play *play = &seat->play;
    struct deal_choice choice = play->shown->choice;
    switch (key.kind) {
    case CONTROL_PIECE:
        act(seat, ACTION_PICK, key.index);
        return true;
    case CONTROL_ARROW:
        act(seat, ACTION_SLIDE, key.index);
        return true;
    case DO_UNDO:
        act(seat, ACTION_UNDO, 0);
        return true;
    case DO_HINT:
        act(seat, ACTION_HINT, 0);
        return true;
    case DO_RESTART:
        act(seat, ACTION_RESTART, 0);
        return true;
    case DO_NEW:
        choice.players = racing_is_on(&play->racing) ? PLAYERS_RACE : choice.players;
        deal(play, choice);
        return true;
    case DO_LEVEL:
        deal(play, (struct deal_choice){(enum level)key.index, .players = choice.players});
        return true;
    case DO_PLAYERS:
        choice.players = (enum players)key.index;
        deal(play, choice);
        return true;
    case DO_NEXT_STAGE:
        play_next_stage(play);
        return true;
    case DO_SHOW_GAME:
        play_show(play, key.index);
        return true;
    case DO_CALL_RACE:
        play_call_race(play, key.index);
        return true;
    case DO_LEAVE_RACE:
        play_leave_race(play);
        return true;
    default:
        return false;
    }
}

static void apply_to_seat(struct seat *seat, struct control_key key)
{
    const struct languages *languages = seat->context->languages;
    struct window *window = &seat->window;
    switch (key.kind) {
    case DO_ASK_LEVEL:
        window_open_dialog(window, DIALOG_LEVEL);
        break;
    case DO_ASK_PLAYERS:
        window_open_dialog(window, DIALOG_PLAYERS);
        break;
    case DO_ASK_LANGUAGE:
        window_open_dialog(window, DIALOG_LANGUAGES);
        break;
    case DO_SHOW_VOUCHER:
        window_open_dialog(window, DIALOG_VOUCHER);
        break;
    case DO_NEXT_LANGUAGE:
        use_language(seat, languages_after(languages, seat->language));
        break;
    case DO_LANGUAGE:
        use_language(seat, languages->list.codes[key.index]);
        break;
    case DO_LOWER:
        seat->lowered = !seat->lowered;
        window_fade(window);
        break;
    case DO_MUTE:
        host_post(&seat->play.host, (struct out_event){.kind = OUT_MUTE});
        break;
    case DO_JOIN_RACE:
        if (window->dialog.kind == DIALOG_CONFIRM)
            window_close_dialog(window);
        host_post(&seat->play.host, (struct out_event){.kind = OUT_RACE_JOIN});
        break;
    case DO_OWN:
        dialogs_activate(seat, key.index);
        break;
    case DO_CLOSE_DIALOG:
        window_close_dialog(window);
        break;
    default:
        break;
    }
}

static bool discards_game(const struct play *play, int kind)
{
    if (kind == DO_JOIN_RACE)
        return !racing_is_on(&play->racing) &&
               play->racing.news.invitation.game == play->shown->index;
    return kind == DO_NEW || kind == DO_LEVEL || kind == DO_PLAYERS;
}

/* The others would take the player away from a win before its card has come. */
static bool keeps_win(int kind)
{
    return kind == CONTROL_PIECE || kind == CONTROL_ARROW || kind == DO_MUTE || kind == DO_LOWER ||
           kind == DO_NEXT_LANGUAGE || kind == DO_ASK_LANGUAGE || kind == DO_LANGUAGE ||
           kind == DO_CLOSE_DIALOG || kind == DO_LEAVE_RACE;
}

static void use_control(struct seat *seat, struct control_key key)
{
    struct play *play = &seat->play;
    bool is_confirmed = key.kind == DO_CONFIRM;
    if (key.kind != CONTROL_PIECE && key.kind != CONTROL_ARROW)
        host_sound(&play->host, SOUND_TAP, 0);
    if (is_confirmed)
        key = seat->to_confirm;
    if (play_owes_card(play) && !keeps_win(key.kind)) {
        play_hurry_card(play);
    } else if (!is_confirmed && discards_game(play, key.kind) && play_is_worth_keeping(play) &&
               seat->window.dialog.kind != DIALOG_RESULT) {
        seat->to_confirm = key;
        window_open_dialog(&seat->window, DIALOG_CONFIRM);
    } else if (!apply_to_game(seat, key)) {
        apply_to_seat(seat, key);
    }
}

/* The control that a finger has come down on, or that a letter stands for. It may be NULL. */
static const struct control *aim_of(const struct seat *seat, const struct event *event)
{
    const struct controls *controls = &seat->window.controls;
    if (event->kind == EVENT_DOWN)
        return controls_at(controls, event->at);
    FOR_EACH_CONTROL (control, controls)
        if (!control->covered && control->letter == (event->key == KEY_ERASE ? 'u' : event->key))
            return control;
    return NULL;
}

/* Digits choose a game even where the tabs are folded away or covered. */
static void use_shortcut(struct seat *seat, const struct event *event)
{
    const struct choice_list *games = &seat->context->options->games;
    const struct control *control = aim_of(seat, event);
    if (event->key >= '1' && event->key < '1' + play_count_tabs(&seat->play))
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
    seat_open_game(seat, names_game ? control->key.index : seat->play.shown->index);
    if (control && !names_game) {
        host_sound(&seat->play.host, SOUND_TAP, 0);
        apply_to_seat(seat, control->key);
    }
}

static void begin_fresh_visit(struct seat *seat)
{
    seat_end_visit(seat);
    seat_open_game(seat, seat->play.shown->index);
}

/* A touch or a key shows that somebody is there. Returns true if it should do nothing else. */
static bool greet_player(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_ATTRACT) {
        leave_attract(seat, event);
        return true;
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
    if (gesture.kind == GESTURE_TAP)
        use_control(seat, gesture.control);
    else if (gesture.kind == GESTURE_SWIPE)
        act(seat, ACTION_SLIDE, (int)gesture.direction);
    else if (gesture.kind == GESTURE_DRAG)
        play_act(play, (struct action){ACTION_DRAG, gesture.control.index, gesture.drag});
    else if (gesture.kind == GESTURE_DROP)
        play_act(play, (struct action){ACTION_DROP, gesture.control.index, gesture.drag});
    else if (gesture.kind == GESTURE_DISMISS)
        act(seat, ACTION_PUT_DOWN, 0);
    else if (gesture.kind == GESTURE_KEY)
        use_shortcut(seat, event);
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
    bool may_reopen =
        event->kind == EVENT_UP && !event->scripted && !dialog_is_open(&window->dialog);
    struct gesture gesture = window_input(window, event);
    if (seat->mode != SEAT_PLAY || gesture.kind == GESTURE_NONE)
        return;
    if (may_reopen && asks_for_card(&seat->play, gesture))
        window_open_dialog(window, DIALOG_RESULT);
    else if (gesture.kind == GESTURE_TAP && gesture.control.kind == DO_FRESH_VISIT)
        begin_fresh_visit(seat);
    else
        use_gesture(seat, gesture, event);
}

void seat_input(struct seat *seat, const struct event *event)
{
    if (seat->mode == SEAT_PAUSED)
        return;
    use_event(seat, event);
    if (event_is_press(event))
        seat->window.focus.visible = event->kind == EVENT_KEY;
    seat->has_run = true;
}
