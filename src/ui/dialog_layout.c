#include "ui/dialog.h"

/* In the dialog's units. */
enum { PADDING = 30, ART = 112, TITLE = 62, COUNTERS = 84, BUTTON = 112, SPACING = 14 };
enum { WIDEST_BUTTON = 168, NARROWEST_BUTTON = 104, NARROWEST_CARD = 440 };

static void place_buttons(struct dialog *dialog, int columns, float width, float top)
{
    float unit = dialog->unit;
    for (int i = 0; i < dialog->button_count; i++) {
        int row = i / columns;
        int in_row = min_int(dialog->button_count - row * columns, columns);
        float x = rect_centre(dialog->card).x +
                  ((float)(i % columns) - (float)(in_row - 1) / 2) * (width + SPACING * unit);
        float y = top + (float)row * (BUTTON + SPACING) * unit;
        dialog->buttons[i].rect = rect_snapped(rect_at(x - width / 2, y, width, BUTTON * unit));
    }
}

void dialog_arrange(struct dialog *dialog, const struct ui_scale *scale)
{
    struct rect screen = rect_inset(scale->visible, scale->margin);
    float unit = dialog->unit =
        max_float(scale->unit * 1.12f, min_float(0.66f, min_float(screen.w, screen.h) / 440));
    float room = screen.w - 2 * PADDING * unit;
    int fitting =
        max_int((int)((room + SPACING * unit) / ((NARROWEST_BUTTON + SPACING) * unit)), 1);
    int rows = divide_up(dialog->button_count, fitting);
    int columns = divide_up(dialog->button_count, rows);
    float pitch = (room + SPACING * unit) / (float)columns;
    float button =
        min_float(pitch - SPACING * unit, (columns == 1 ? 1.5f : 1) * WIDEST_BUTTON * unit);
    float width = clamp_float((button + SPACING * unit) * (float)columns - SPACING * unit,
                              NARROWEST_CARD * unit, room);

    bool has_art = dialog->stars > 0 || dialog->counts_to > 0 || dialog->emblem != ICON_NONE;
    int counters = (dialog->counters[0].label != NULL) + (dialog->counters[1].label != NULL);
    int height =
        (has_art ? ART : 0) + TITLE + (counters ? COUNTERS : 0) + rows * (SPACING + BUTTON);
    struct rect inside = rect_around(rect_centre(screen), width, (float)height * unit);
    dialog->card = rect_snapped(rect_inset(inside, -PADDING * unit));

    float y = inside.y - 6 * unit;
    dialog->art = rect_at(inside.x, y, width, has_art ? ART * unit : 0);
    dialog->title_room = rect_at(inside.x, rect_bottom(dialog->art), width, TITLE * unit);
    y = rect_bottom(dialog->title_room);
    for (int i = 0; i < counters; i++) {
        float each = min_float((width - SPACING * unit) / 2, 170 * unit);
        float x = rect_centre(inside).x +
                  ((float)i - (float)(counters - 1) / 2) * (each + SPACING * unit);
        dialog->counter_rooms[i] =
            rect_snapped(rect_at(x - each / 2, y + 4 * unit, each, (COUNTERS - 6) * unit));
    }
    place_buttons(dialog, columns, button,
                  y + (float)((counters ? COUNTERS : 0) + SPACING + 4) * unit);
}
