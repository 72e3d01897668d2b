/* The whole product by keyboard: a focus ring, and letters for the common buttons. */
#include "kiosk/model.h"

/* The targets that the focus is among. Returns false if it is on a board that takes swipes. */
static bool list_group(const struct kiosk *kiosk, struct targets *group)
{
    group->count = 0;
    if (kiosk->dialog.kind != DIALOG_NONE || kiosk->screen != SCREEN_PLAY)
        controls_list(kiosk, group);
    else if (kiosk->focus.on_buttons)
        controls_list_buttons(kiosk, group);
    else if (!kiosk->slots[kiosk->shown].game->swipe_area)
        controls_list_board(kiosk, group);
    else
        return false;
    return true;
}

static const struct target *focused_in(const struct kiosk *kiosk, const struct targets *group)
{
    const struct focus *focus = &kiosk->focus;
    const struct dialog *dialog = &kiosk->dialog;
    if (group->count == 0)
        return NULL;
    if (dialog->kind != DIALOG_NONE) {
        int index = focus->in_dialog;
        for (int i = 0; i < dialog->button_count && index < 0; i++)
            index = dialog->buttons[i].primary ? i : index;
        return &group->items[max_int(index, 0)];
    }
    const struct target *target = targets_find(group, focus->places[focus->on_buttons].key);
    if (target || focus->places[focus->on_buttons].key.kind == TARGET_NONE)
        return target ? target : group->items;
    return targets_nearest(group, focus->places[focus->on_buttons].at);
}

bool keyboard_focus(const struct kiosk *kiosk, struct target *focused)
{
    if (!kiosk->focus.visible || kiosk->screen == SCREEN_CALIBRATE)
        return false;
    struct targets group;
    if (!list_group(kiosk, &group)) {
        const struct slot *slot = &kiosk->slots[kiosk->shown];
        *focused = (struct target){.rect = slot->game->swipe_area(slot->state), .id = "board"};
        return true;
    }
    const struct target *target = focused_in(kiosk, &group);
    if (target)
        *focused = *target;
    return target != NULL;
}

static void focus_on(struct kiosk *kiosk, const struct targets *group, const struct target *target)
{
    struct focus *focus = &kiosk->focus;
    if (target && kiosk->dialog.kind != DIALOG_NONE)
        focus->in_dialog = (int)(target - group->items);
    else if (target)
        focus->places[focus->on_buttons] =
            (struct focus_place){target->key, rect_centre(target->rect)};
}

static int arrow_of(int key)
{
    static const char letters[DIRECTION_COUNT] = {'a', 'w', 'd', 's'};
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (key == KEY_ARROW + way || key == letters[way])
            return way;
    return -1;
}

static void use_shortcut(struct kiosk *kiosk, int key)
{
    static const char letters[CONTROL_COUNT] = {'u', 'h', 'r', 'n', 'l', 'p'};
    const struct choice_list *games = &kiosk->options->games;
    if (kiosk->screen == SCREEN_PLAY && key >= '1' && key < '1' + games->count) {
        play_show(kiosk, games->items[key - '1']);
        return;
    }
    struct targets targets;
    controls_list(kiosk, &targets);
    if (key == 'm' && targets_named(&targets, "mute"))
        controls_activate(kiosk, (struct target_key){TARGET_MUTE, 0});
    for (int control = 0; control < CONTROL_COUNT; control++) {
        struct target_key button = {TARGET_CONTROL, control};
        if ((key == KEY_ERASE ? 'u' : key) == letters[control] && targets_find(&targets, button))
            controls_activate(kiosk, button);
    }
}

void keyboard_press(struct kiosk *kiosk, int key)
{
    struct targets group;
    bool picks = list_group(kiosk, &group);
    const struct target *focused = focused_in(kiosk, &group);
    bool in_dialog = kiosk->dialog.kind != DIALOG_NONE;
    int way = arrow_of(key);

    if (way >= 0 && !picks) {
        play_act(kiosk, (struct action){ACTION_SLIDE, way});
    } else if (way >= 0 && focused) {
        focus_on(kiosk, &group, targets_step(&group, focused, (enum direction)way));
    } else if (key == KEY_CONFIRM && focused) {
        focus_on(kiosk, &group, focused);
        controls_activate(kiosk, focused->key);
    } else if (key == KEY_NEXT_GROUP && (in_dialog || kiosk->screen != SCREEN_PLAY) && focused) {
        focus_on(kiosk, &group, &group.items[(focused - group.items + 1) % group.count]);
    } else if (key == KEY_NEXT_GROUP) {
        kiosk->focus.on_buttons = !kiosk->focus.on_buttons;
    } else if (key == KEY_DISMISS && in_dialog) {
        dialog_close(kiosk);
    } else if (key == KEY_DISMISS) {
        kiosk->focus.on_buttons = false;
        play_act(kiosk, (struct action){.kind = ACTION_DROP});
    } else {
        use_shortcut(kiosk, key);
    }
}
