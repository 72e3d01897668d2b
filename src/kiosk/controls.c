/* What can be touched, and what touching it does. */
#include "kiosk/model.h"

const char *const control_names[CONTROL_COUNT] = {"undo", "hint",  "restart",
                                                  "new",  "level", "players"};

void controls_list_board(const struct kiosk *kiosk, struct targets *targets)
{
    const struct slot *slot = &kiosk->slots[kiosk->shown];
    slot->game->targets(slot->state, targets);
}

void controls_list_buttons(const struct kiosk *kiosk, struct targets *targets)
{
    const struct shell_layout *layout = &kiosk->layout;
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (kiosk->report.controls & CONTROL_BIT(control))
            targets_add(targets, (struct target_key){TARGET_CONTROL, control},
                        layout->controls[control], "%s", control_names[control]);

    const struct choice_list *games = &kiosk->options->games;
    if (layout->folded)
        targets_add(targets, (struct target_key){TARGET_TAB, play_next_game(kiosk)},
                    layout->tabs[0], "next_game");
    for (int i = 0; i < games->count && games->count > 1 && !layout->folded; i++)
        targets_add(targets, (struct target_key){TARGET_TAB, games->items[i]}, layout->tabs[i],
                    "game.%s", game_names[games->items[i]]);

    bool has_mute = controls_have_mute(kiosk);
    if (has_mute)
        targets_add(targets, (struct target_key){TARGET_MUTE, 0}, layout->extras[0], "mute");
    if (kiosk->languages.list.count > 1)
        targets_add(targets, (struct target_key){TARGET_LANGUAGE, 0}, layout->extras[has_mute],
                    "language");
}

bool controls_have_mute(const struct kiosk *kiosk)
{
    return records_choice(kiosk, CHOICE_VOLUME) > 0;
}

void controls_list_play(const struct kiosk *kiosk, struct targets *targets)
{
    controls_list_board(kiosk, targets);
    controls_list_buttons(kiosk, targets);
}

void controls_list(const struct kiosk *kiosk, struct targets *targets)
{
    targets->count = 0;
    const struct dialog *dialog = &kiosk->dialog;
    if (dialog->kind != DIALOG_NONE) {
        for (int i = 0; i < dialog->button_count; i++)
            targets_add(targets, dialog->buttons[i].key, dialog->buttons[i].rect, "%s",
                        dialog->buttons[i].id);
    } else if (screens[kiosk->screen].targets) {
        screens[kiosk->screen].targets(kiosk, targets);
    }
}

static void use_control(struct kiosk *kiosk, enum control control)
{
    static const enum action_kind actions[] = {[CONTROL_UNDO] = ACTION_UNDO,
                                               [CONTROL_HINT] = ACTION_HINT,
                                               [CONTROL_RESTART] = ACTION_RESTART};
    const struct slot *slot = shown_slot(kiosk);
    if (control == CONTROL_NEW) {
        play_request_deal(kiosk, slot->level, slot->players);
    } else if (control == CONTROL_LEVEL || control == CONTROL_PLAYERS) {
        dialog_open(kiosk, control == CONTROL_LEVEL ? DIALOG_LEVEL : DIALOG_PLAYERS);
    } else {
        dialog_close(kiosk);
        play_act(kiosk, (struct action){.kind = actions[control]});
    }
}

static void answer(struct kiosk *kiosk, bool yes)
{
    enum dialog_kind question = kiosk->dialog.kind;
    dialog_close(kiosk);
    if (yes && question == DIALOG_CONFIRM) {
        play_deal(kiosk, kiosk->wanted.level, kiosk->wanted.players);
    } else if (yes && question == DIALOG_RESET_SCORES) {
        records_reset_scores(kiosk);
        kiosk_say(kiosk, "staff.reset_done", kiosk->host.now, 3 * SECOND);
    } else if (yes && question == DIALOG_SHUT_DOWN) {
        kiosk_send_on_errand(kiosk, (struct errand){.kind = ERRAND_SHUT_DOWN});
    }
}

void controls_activate(struct kiosk *kiosk, struct target_key key)
{
    const struct slot *slot = shown_slot(kiosk);
    if (key.kind >= TARGET_SHELL)
        host_sound(&kiosk->host, SOUND_TAP, 0);
    switch (key.kind) {
    case TARGET_PIECE:
        play_act(kiosk, (struct action){ACTION_PICK, key.index});
        break;
    case TARGET_ARROW:
        play_act(kiosk, (struct action){ACTION_SLIDE, key.index});
        break;
    case TARGET_CONTROL:
        use_control(kiosk, (enum control)key.index);
        break;
    case TARGET_TAB:
        play_show(kiosk, key.index);
        break;
    case TARGET_LANGUAGE:
        frames_fade(kiosk);
        kiosk->language = (kiosk->language + 1) % kiosk->languages.list.count;
        break;
    case TARGET_MUTE:
        kiosk->muted = !kiosk->muted;
        break;
    case TARGET_STAFF:
        staff_activate(kiosk, key.index);
        break;
    case TARGET_LEVEL:
        play_request_deal(kiosk, (enum level)key.index, slot->players);
        break;
    case TARGET_PLAYERS:
        play_request_deal(kiosk, slot->level, (enum players)key.index);
        break;
    default:
        answer(kiosk, target_is(key, TARGET_ANSWER, 1));
    }
}

/* Not while it is still opening: a player in full flow would dismiss it unseen. */
static void tap_elsewhere(struct kiosk *kiosk, struct point at)
{
    const struct dialog *dialog = &kiosk->dialog;
    bool had_its_moment =
        dialog->kind != DIALOG_RESULT || kiosk->host.now >= dialog->presence.start + SECOND;
    if (dialog->kind != DIALOG_NONE && had_its_moment && !rect_contains(dialog->card, at))
        dialog_close(kiosk);
}

void controls_touch(struct kiosk *kiosk, const struct event *event)
{
    struct targets targets;
    controls_list(kiosk, &targets);
    struct gesture gesture = gestures_feed(&kiosk->gestures, event, &targets, kiosk->host.now);
    bool playing = kiosk->screen == SCREEN_PLAY;
    if (gesture.kind != GESTURE_NONE && playing)
        visit_notice_activity(kiosk);
    if (gesture.kind == GESTURE_TAP)
        controls_activate(kiosk, gesture.target);
    else if (gesture.kind == GESTURE_TAP_ELSEWHERE)
        tap_elsewhere(kiosk, gesture.at);
    else if (gesture.kind == GESTURE_SWIPE && playing && kiosk->dialog.kind == DIALOG_NONE &&
             shown_slot(kiosk)->game->swipe_area)
        play_act(kiosk, (struct action){ACTION_SLIDE, (int)gesture.direction});
}

void controls_input(struct kiosk *kiosk, const struct event *event)
{
    bool swallowed =
        (event->kind == EVENT_DOWN || event->kind == EVENT_KEY) && visit_notice_player(kiosk);
    if (event->kind != EVENT_KEY)
        controls_touch(kiosk,
                       swallowed ? &(struct event){EVENT_CANCEL, .finger = event->finger} : event);
    else if (!swallowed)
        keyboard_press(kiosk, event->key);
}
