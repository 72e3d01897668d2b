#include "ui/focus.h"

/* The targets that the focus is among. Returns false if it is on a board that takes swipes. */
static bool list_group(const struct focus *focus, const struct dialog *dialog,
                       const struct target_groups *groups, struct targets *group)
{
    group->count = 0;
    if (dialog_is_open(dialog))
        dialog_list_targets(dialog, group);
    else if (focus->on_buttons || !groups->has_board)
        *group = groups->buttons;
    else if (!groups_take_swipes(groups))
        *group = groups->board;
    else
        return false;
    return true;
}

static const struct target *focused_in(const struct focus *focus, const struct dialog *dialog,
                                       const struct targets *group)
{
    if (group->count == 0)
        return NULL;
    if (dialog_is_open(dialog)) {
        int index = focus->in_dialog;
        for (int i = 0; i < dialog->button_count && index < 0; i++)
            index = dialog->buttons[i].has_focus ? i : index;
        for (int i = 0; i < dialog->button_count && index < 0; i++)
            index = dialog->buttons[i].primary ? i : index;
        return &group->items[max_int(index, 0)];
    }
    const struct focus_place *place = &focus->places[focus->on_buttons];
    const struct target *target = targets_find(group, place->key);
    if (target || place->key.kind == TARGET_NONE)
        return target ? target : group->items;
    return targets_nearest(group, place->at);
}

bool focus_find(const struct focus *focus, const struct dialog *dialog,
                const struct target_groups *groups, struct target *focused)
{
    if (!focus->visible)
        return false;
    struct targets group;
    if (!list_group(focus, dialog, groups, &group)) {
        *focused = (struct target){.rect = groups->swipe_area, .id = "board"};
        return true;
    }
    const struct target *target = focused_in(focus, dialog, &group);
    if (target)
        *focused = *target;
    return target != NULL;
}

static void move_to(struct focus *focus, const struct dialog *dialog, const struct targets *group,
                    const struct target *target)
{
    if (target && dialog_is_open(dialog))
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

struct activation focus_press(struct focus *focus, const struct dialog *dialog,
                              const struct target_groups *groups, int key)
{
    struct targets group;
    bool picks = list_group(focus, dialog, groups, &group);
    const struct target *focused = focused_in(focus, dialog, &group);
    bool one_group = dialog_is_open(dialog) || !groups->has_board;
    int way = arrow_of(key);

    if (way >= 0 && !picks)
        return (struct activation){ACTIVATED_SWIPE, .direction = (enum direction)way};
    if (key == KEY_CONFIRM && focused) {
        move_to(focus, dialog, &group, focused);
        return (struct activation){ACTIVATED_TARGET, .target = focused->key};
    }
    if (key == KEY_DISMISS) {
        focus->on_buttons &= dialog_is_open(dialog);
        return (struct activation){.kind = ACTIVATED_DISMISS};
    }
    if (way >= 0 && focused)
        move_to(focus, dialog, &group, targets_step(&group, focused, (enum direction)way));
    else if (key == KEY_NEXT_GROUP && one_group && focused)
        move_to(focus, dialog, &group, &group.items[(focused - group.items + 1) % group.count]);
    else if (key == KEY_NEXT_GROUP)
        focus->on_buttons = !focus->on_buttons;
    else
        return (struct activation){ACTIVATED_KEY, .key = key};
    return (struct activation){0};
}
