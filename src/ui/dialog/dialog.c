#include "ui/dialog/dialog.h"

#include <assert.h>
#include <stdio.h>

struct dialog_button *dialog_add_button(struct dialog *dialog, struct target_key key,
                                        const char *id, const char *word, enum icon icon)
{
    assert(dialog->button_count < MOST_DIALOG_BUTTONS);
    struct dialog_button *button = &dialog->buttons[dialog->button_count++];
    *button = (struct dialog_button){.key = key, .icon = icon};
    snprintf(button->id, sizeof(button->id), "%s", id);
    snprintf(button->word, sizeof(button->word), "%s", word);
    return button;
}

struct dialog dialog_question(const char *title, enum icon emblem, struct target_key no,
                              struct target_key yes)
{
    struct dialog dialog = {"confirm", .title = title, .emblem = emblem};
    dialog_add_button(&dialog, no, "no", "key.no", ICON_NO);
    dialog_add_button(&dialog, yes, "yes", "key.yes", ICON_YES)->primary = true;
    dialog.buttons[1].costs = true;
    return dialog;
}

void dialog_list_targets(const struct dialog *dialog, struct targets *targets)
{
    for (int i = 0; i < dialog->button_count; i++)
        targets_add(targets, dialog->buttons[i].key, dialog->buttons[i].rect, "%s",
                    dialog->buttons[i].id)
            ->costs = dialog->buttons[i].costs;
}

bool dialog_covers(const struct dialog *dialog, struct point point)
{
    return rect_contains(dialog->card, point) || rect_contains(dialog->ribbon, point) ||
           rect_contains(dialog->aside, point);
}
