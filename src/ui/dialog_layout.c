#include "ui/dialog.h"

/* In the dialog's units. */
enum { PADDING = 28, RIBBON = 76, STARS = 112, EMBLEM = 112, HERO = 190, BUTTON = 104 };
enum { SPACING = 14, COUNTER_WIDTH = 136, COUNTER_HEIGHT = 84 };
enum { WIDEST_BUTTON = 150, NARROWEST_BUTTON = 88, NARROWEST_CARD = 440, MAIN_BUTTON = 290 };
enum { NAME_WIDTH = 210, NAME_HEIGHT = 92 };

/* The buttons' places, with their sizes in pixels. */
struct grid {
    int columns, rows;
    float width, height, gap;
    float extra; /* for the main button */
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

static struct grid grid_for_keys(const struct dialog *dialog, float room, float unit)
{
    int count = dialog->button_count;
    int fitting = (int)((room + SPACING * unit) / ((NARROWEST_BUTTON + SPACING) * unit));
    struct grid grid = grid_of(count, max_int(fitting, 1), SPACING * unit);
    grid.width = min_float(share_of(room, grid.columns, grid.gap), WIDEST_BUTTON * unit);
    grid.height = BUTTON * unit;
    float spare = room - (grid.width + grid.gap) * (float)count + grid.gap;
    if (!dialog->is_choice && grid.rows == 1)
        grid.extra = min_float(spare, MAIN_BUTTON * unit - grid.width);
    return grid;
}

/* The one that lets names be largest, and of those the nearest to a square. */
static struct grid grid_for_names(int count, struct point room, float unit)
{
    struct grid best = {.columns = 1};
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

static float row_width(struct grid grid, int count)
{
    return (grid.width + grid.gap) * (float)count - grid.gap + grid.extra;
}

static void place_buttons(struct dialog *dialog, struct grid grid, float top, bool mirrored)
{
    float x = 0;
    for (int i = 0; i < dialog->button_count; i++) {
        int row = i / grid.columns;
        int in_row = min_int(dialog->button_count - row * grid.columns, grid.columns);
        if (i % grid.columns == 0)
            x = rect_centre(dialog->card).x - row_width(grid, in_row) / 2;
        struct rect rect =
            rect_at(x, top + (float)row * (grid.height + grid.gap),
                    grid.width + (dialog->buttons[i].primary ? grid.extra : 0), grid.height);
        dialog->buttons[i].rect = rect_snapped(mirrored ? rect_mirrored(rect, dialog->card) : rect);
        x += rect.w + grid.gap;
    }
}

/* A result's counters stand on each side of its picture. */
static void place_counters(struct dialog *dialog, bool mirrored)
{
    struct rect row = dialog->art;
    float width = min_float(COUNTER_WIDTH * dialog->unit, row.w * 0.3f);
    float height = min_float(COUNTER_HEIGHT * dialog->unit, row.h);
    struct rect first = rect_at(row.x, rect_centre(row).y - height / 2, width, height);
    dialog->counter_rooms[mirrored] = rect_snapped(first);
    dialog->counter_rooms[!mirrored] = rect_snapped(rect_mirrored(first, row));
    dialog->art = rect_at(row.x + width, row.y, row.w - 2 * width, row.h);
}

void dialog_arrange(struct dialog *dialog, const struct ui_scale *scale, bool mirrored)
{
    struct rect screen = rect_inset(scale->visible, scale->margin);
    float unit = dialog->unit =
        max_float(scale->unit * 1.1f, min_float(0.66f, min_float(screen.w, screen.h) / 450));
    float stars = dialog->stars > 0 ? STARS * unit : 0;
    float heading = stars + (RIBBON + SPACING) * unit;

    struct point room =
        point_at(screen.w - 2 * PADDING * unit, screen.h - heading - PADDING * unit);
    struct grid grid = dialog->buttons[0].language
                           ? grid_for_names(dialog->button_count, room, unit)
                           : grid_for_keys(dialog, room.x, unit);
    float buttons = (grid.height + grid.gap) * (float)grid.rows - grid.gap;
    bool has_emblem = dialog->counts_to > 0 || dialog->emblem != ICON_NONE;
    float art = dialog->is_result ? HERO * unit : has_emblem ? EMBLEM * unit : 0;
    art = clamp_float(room.y - buttons - SPACING * unit, 0, art);
    float above = heading + art + (art > 0 ? SPACING * unit : 0);
    float width = clamp_float(row_width(grid, grid.columns), NARROWEST_CARD * unit, room.x);
    struct rect all = rect_around(rect_centre(screen), width + 2 * PADDING * unit,
                                  above + buttons + PADDING * unit);

    /* The ribbon lies across the card's top edge, and the stars stand on it. */
    dialog->star_room = rect_at(all.x, all.y, all.w, stars);
    float overhang = min_float(SPACING * unit, scale->margin / 2);
    dialog->ribbon =
        rect_snapped(rect_at(all.x - overhang, all.y + stars, all.w + 2 * overhang, RIBBON * unit));
    float top = rect_centre(dialog->ribbon).y;
    dialog->card = rect_snapped(rect_at(all.x, top, all.w, rect_bottom(all) - top));
    dialog->art = rect_at(all.x + PADDING * unit, all.y + heading, width, art);
    if (dialog->is_result)
        place_counters(dialog, mirrored);
    place_buttons(dialog, grid, all.y + above, mirrored);
}
