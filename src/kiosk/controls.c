/* What can be touched, and what touching it does. */
#include "kiosk/model.h"

enum { CURSOR_TIME = 5 * SECOND };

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

    if (kiosk->languages.list.count > 1)
        targets_add(targets, (struct target_key){TARGET_LANGUAGE, 0}, layout->extras[0],
                    "language");
}

void controls_list(const struct kiosk *kiosk, struct targets *targets)
{
    targets->count = 0;
    const struct dialog *dialog = &kiosk->dialog;
    if (dialog->kind != DIALOG_NONE) {
        for (int i = 0; i < dialog->button_count; i++)
            targets_add(targets, dialog->buttons[i].key, dialog->buttons[i].rect, "%s",
                        dialog->buttons[i].id);
    } else if (kiosk->screen == SCREEN_PLAY) {
        controls_list_board(kiosk, targets);
        controls_list_buttons(kiosk, targets);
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

void controls_activate(struct kiosk *kiosk, struct target_key key)
{
    const struct slot *slot = shown_slot(kiosk);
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
        kiosk_next_language(kiosk);
        break;
    case TARGET_LEVEL:
        play_request_deal(kiosk, (enum level)key.index, slot->players);
        break;
    case TARGET_PLAYERS:
        play_request_deal(kiosk, slot->level, (enum players)key.index);
        break;
    default:
        if (target_is(key, TARGET_ANSWER, 1))
            play_deal(kiosk, kiosk->wanted.level, kiosk->wanted.players);
        else
            dialog_close(kiosk);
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

static void touch(struct kiosk *kiosk, const struct event *event)
{
    bool swallowed = event->kind == EVENT_DOWN && visit_notice_player(kiosk);
    if (swallowed) {
        /* It may bear the number of a finger whose release was lost. */
        gestures_feed(&kiosk->gestures, &(struct event){EVENT_CANCEL, .finger = event->finger},
                      NULL, kiosk->host.now);
        return;
    }
    if (event->kind == EVENT_DOWN)
        kiosk->focus.visible = false;

    struct targets targets;
    controls_list(kiosk, &targets);
    struct gesture gesture = gestures_feed(&kiosk->gestures, event, &targets, kiosk->host.now);
    if (gesture.kind != GESTURE_NONE)
        kiosk->touched_at = kiosk->host.now;
    bool board_is_live = kiosk->screen == SCREEN_PLAY && kiosk->dialog.kind == DIALOG_NONE;
    if (gesture.kind == GESTURE_TAP)
        controls_activate(kiosk, gesture.target);
    else if (gesture.kind == GESTURE_TAP_ELSEWHERE)
        tap_elsewhere(kiosk, gesture.at);
    else if (gesture.kind == GESTURE_SWIPE && board_is_live && shown_slot(kiosk)->game->swipe_area)
        play_act(kiosk, (struct action){ACTION_SLIDE, (int)gesture.direction});
}

void kiosk_input(struct kiosk *kiosk, const struct event *event)
{
    struct event inside = *event;
    inside.at = point_at(clamp_float(event->at.x, 0, kiosk->metrics.screen.w - 1),
                         clamp_float(event->at.y, 0, kiosk->metrics.screen.h - 1));
    if (event->kind == EVENT_CURSOR) {
        kiosk->cursor = inside.at;
        kiosk->cursor_until = kiosk->host.now + CURSOR_TIME;
    } else if (event->kind != EVENT_KEY) {
        touch(kiosk, &inside);
    } else if (!visit_notice_player(kiosk)) {
        keyboard_press(kiosk, event->key);
    }
    kiosk->focus.visible |= event->kind == EVENT_KEY;
    kiosk_changed(kiosk);
}
