#include "ui/dialog.h"

/* In the dialog's units. */
enum { PADDING = 30, ART = 112, TITLE = 62, COUNTERS = 84, BUTTON = 112, SPACING = 14 };
enum { WIDEST_BUTTON = 168, NARROWEST_BUTTON = 104, NARROWEST_CARD = 440 };
enum { NAME_WIDTH = 210, NAME_HEIGHT = 92 };

/* The buttons' places, with their sizes in pixels. */
struct grid {
    int columns, rows;
    float width, height, gap;
};

static struct grid grid_of(int count, int columns, float gap)
{
    int rows = divide_up(count, columns);
    return (struct grid){divide_up(count, rows), rows, .gap = gap};
}

static float share_of(float room, int count, float gap)
{
    return (room + gap) / (float)count - gap;
}

static struct grid grid_for_keys(int count, float room, float unit)
{
    int fitting = (int)((room + SPACING * unit) / ((NARROWEST_BUTTON + SPACING) * unit));
    struct grid grid = grid_of(count, max_int(fitting, 1), SPACING * unit);
    grid.width = min_float(share_of(room, grid.columns, grid.gap),
                           (grid.columns == 1 ? 1.5f : 1) * WIDEST_BUTTON * unit);
    grid.height = BUTTON * unit;
    return grid;
}

/* The one that lets names be largest, and of those the nearest to a square. */
static struct grid grid_for_names(int count, struct point room, float unit)
{
    struct grid best = {0};
    float best_size = -INFINITY;
    for (int columns = 1; columns <= count; columns++) {
        struct grid grid = grid_of(count, columns, SPACING * unit * 0.7f);
        grid.width = min_float(share_of(room.x, grid.columns, grid.gap), NAME_WIDTH * unit);
        grid.height = min_float(share_of(room.y, grid.rows, grid.gap), NAME_HEIGHT * unit);
        float size = min_float(grid.width / NAME_WIDTH, grid.height / NAME_HEIGHT);
        if (size > best_size || (size == best_size && grid.columns <= grid.rows)) {
            best = grid;
            best_size = size;
        }
    }
    return best;
}

/* How far the middle of one of `count` things in a row is from the row's, in steps. */
static float from_middle(int index, int count, bool mirrored)
{
    return ((float)index - (float)(count - 1) / 2) * (mirrored ? -1.0f : 1);
}

static void place_buttons(struct dialog *dialog, struct grid grid, float top, bool mirrored)
{
    for (int i = 0; i < dialog->button_count; i++) {
        int row = i / grid.columns;
        int in_row = min_int(dialog->button_count - row * grid.columns, grid.columns);
        float x = rect_centre(dialog->card).x +
                  from_middle(i % grid.columns, in_row, mirrored) * (grid.width + grid.gap);
        float y = top + (float)row * (grid.height + grid.gap);
        dialog->buttons[i].rect =
            rect_snapped(rect_at(x - grid.width / 2, y, grid.width, grid.height));
    }
}

void dialog_arrange(struct dialog *dialog, const struct ui_scale *scale, bool mirrored)
{
    struct rect screen = rect_inset(scale->visible, scale->margin);
    float unit = dialog->unit =
        max_float(scale->unit * 1.12f, min_float(0.66f, min_float(screen.w, screen.h) / 440));
    bool has_art = dialog->stars > 0 || dialog->counts_to > 0 || dialog->emblem != ICON_NONE;
    int counters = (dialog->counters[0].label != NULL) + (dialog->counters[1].label != NULL);
    float above = (float)((has_art ? ART : 0) + TITLE + (counters ? COUNTERS : 0) + SPACING) * unit;

    struct rect room = rect_inset(screen, PADDING * unit);
    struct grid grid =
        dialog->buttons[0].language
            ? grid_for_names(dialog->button_count, point_at(room.w, room.h - above), unit)
            : grid_for_keys(dialog->button_count, room.w, unit);
    float width = clamp_float((grid.width + grid.gap) * (float)grid.columns - grid.gap,
                              NARROWEST_CARD * unit, room.w);
    struct rect inside = rect_around(
        rect_centre(screen), width, above + (grid.height + grid.gap) * (float)grid.rows - grid.gap);
    dialog->card = rect_snapped(rect_inset(inside, -PADDING * unit));

    dialog->art = rect_at(inside.x, inside.y - 6 * unit, width, has_art ? ART * unit : 0);
    dialog->title_room = rect_at(inside.x, rect_bottom(dialog->art), width, TITLE * unit);
    for (int i = 0; i < counters; i++) {
        float each = min_float((width - SPACING * unit) / 2, 170 * unit);
        float x =
            rect_centre(inside).x + from_middle(i, counters, mirrored) * (each + SPACING * unit);
        dialog->counter_rooms[i] = rect_snapped(rect_at(
            x - each / 2, rect_bottom(dialog->title_room) + 4 * unit, each, (COUNTERS - 6) * unit));
    }
    place_buttons(dialog, grid, inside.y + above - 2 * unit, mirrored);
}
