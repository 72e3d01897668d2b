#include "staff/layout.h"

#include <assert.h>

#define COMFORTABLE_KEY_MM 15.0f
/* On a longer screen the page keeps to the middle, so that its parts stay together. */
#define LONGEST_SHAPE 2.4f

/* The rest of the controls are for the foot and a dialog. */
enum { MOST_CELLS = MOST_CONTROLS - 30 };

void layout_begin(struct staff_layout *layout, const struct ui_scale *scale, struct controls *keys,
                  struct typesetter *type, int sheet)
{
    struct rect room = rect_inset(scale->visible, scale->margin);
    float longest = min_float(room.w, room.h) * LONGEST_SHAPE;
    struct rect inside = rect_snapped(
        rect_around(rect_centre(room), min_float(room.w, longest), min_float(room.h, longest)));
    /* There is no board to leave room for, so keys may be larger than the games'. */
    float roomy = min_float(min_float(inside.h / 6.2f, inside.w / 5.6f),
                            max_float(COMFORTABLE_KEY_MM * scale->millimetre, inside.h / 13));
    float key = floorf(max_float(scale->key, roomy));
    float small =
        min_float(COMFORTABLE_KEY_MM * scale->millimetre + 1, min_float(inside.w, inside.h) / 8);
    *layout = (struct staff_layout){
        keys->strings,
        type,
        key,
        ceilf(clamp_float(small, max_float(key * 0.74f, SMALLEST_TARGET), key)),
        scale->gap,
        .inside = inside,
        .mirrored = strings_are_right_to_left(keys->strings),
        .sheet = sheet,
        .sheet_count = 1,
        .changes_at = NEVER,
        .keys = keys};
    layout->unit = max_float(scale->text_unit, layout->key / 96);
    layout->heading = rect_at(inside.x, inside.y, inside.w, roundf(50 * layout->unit));
    layout->foot = rect_at(inside.x, rect_bottom(inside) - layout->key, inside.w, layout->key);
    float top = rect_bottom(layout->heading) + scale->gap;
    layout->body = rect_at(inside.x, top, inside.w, layout->foot.y - 2 * scale->gap - top);
}

void layout_set_title(struct staff_layout *layout, const char *title)
{
    layout->title = phrase_format("%s", strings_get(layout->strings, title));
}

void layout_add_key(struct staff_layout *layout, struct rect rect, struct control key)
{
    key.rect = rect;
    /* A PIN may have the same digit twice, and a dial is turned by many taps. */
    key.repeats = true;
    controls_add(layout->keys, key);
}

void layout_add_to_foot(struct staff_layout *layout, enum foot foot, struct control key)
{
    layout_add_key(layout, layout->foot, key);
    layout->feet[layout->keys->count - 1] = foot;
}

void layout_add_back(struct staff_layout *layout, const char *id)
{
    layout_add_to_foot(layout, FOOT_FIRST,
                       (struct control){{STAFF_BACK, 0}, id, ICON_UNDO, .label = "staff.back"});
}

void layout_add_label(struct staff_layout *layout, struct staff_label label)
{
    assert(layout->label_count < COUNT(layout->labels));
    layout->labels[layout->label_count++] = label;
}

struct rect layout_mirror(const struct staff_layout *layout, struct rect rect)
{
    return layout->mirrored ? rect_mirrored(rect, layout->inside) : rect;
}

struct rect layout_take(struct staff_layout *layout, float height)
{
    struct rect taken = layout->body;
    taken.h = roundf(height);
    layout->body.y += taken.h + layout->gap;
    layout->body.h -= taken.h + layout->gap;
    return taken;
}

void layout_add_note(struct staff_layout *layout, const char *text)
{
    float size = max_float(floorf(23 * layout->unit), SMALLEST_TEXT);
    text = strings_get(layout->strings, text);
    int lines = layouts_get(layout->type->layouts, (struct text){text, layout->strings->language,
                                                                 .width = layout->body.w / size})
                    ->line_count;
    layout_add_label(layout,
                     (struct staff_label){phrase_format("%s", text),
                                          layout_take(layout, (float)lines * size * 1.25f + 2),
                                          size, ALIGN_START, .quiet = true});
}

void layout_set_sheets(struct staff_layout *layout, int count)
{
    layout->sheet_count = max_int(count, 1);
    layout->sheet = min_int(layout->sheet, layout->sheet_count - 1);
}

struct grid layout_grid(struct staff_layout *layout, int count, struct point cell)
{
    struct rect body = layout->body;
    float gap = layout->gap;
    int columns = clamp_int((int)((body.w + gap) / (cell.x + gap)), 1, MOST_CELLS);
    int rows = clamp_int((int)((body.h + gap) / (cell.y + gap)), 1, MOST_CELLS / columns);
    layout_set_sheets(layout, divide_up(count, columns * rows));
    int first = layout->sheet * columns * rows;
    float height = (body.h + gap) / (float)clamp_int(divide_up(count, columns), 1, rows) - gap;
    return (struct grid){first,
                         min_int(first + columns * rows, count),
                         columns,
                         rect_at(body.x, body.y, floorf((body.w + gap) / (float)columns - gap),
                                 floorf(min_float(height, cell.y * 1.25f))),
                         gap,
                         body,
                         layout->mirrored};
}

struct rect grid_rect(const struct grid *grid, int item)
{
    int row = (item - grid->first) / grid->columns;
    struct rect rect = rect_moved(
        grid->cell, (grid->cell.w + grid->gap) * (float)((item - grid->first) % grid->columns),
        (grid->cell.h + grid->gap) * (float)row);
    return grid->mirrored ? rect_mirrored(rect, grid->frame) : rect;
}

struct rect centred_cell(struct rect room, int columns, int rows, int index, struct point largest,
                         float gap)
{
    float w = min_float((room.w + gap) / (float)columns, largest.x + gap);
    float h = min_float((room.h + gap) / (float)rows, largest.y + gap);
    int row = index / columns;
    struct point centre = rect_centre(room);
    return rect_around(
        point_at(centre.x + w * ((float)(index % columns) - (float)(columns - 1) / 2),
                 centre.y + h * ((float)row - (float)(rows - 1) / 2)),
        w - gap, h - gap);
}

void layout_add_dials(struct staff_layout *layout, const struct dial *dials, int count, int up)
{
    struct point largest = point_at(layout->key * 1.5f, layout->key);
    for (int i = 0; i < count; i++) {
        struct rect cells[3];
        for (int row = 0; row < COUNT(cells); row++)
            cells[row] = centred_cell(layout->body, count, COUNT(cells), row * count + i, largest,
                                      layout->gap);
        layout_add_key(layout, cells[0],
                       (struct control){{up, i},
                                        phrase_format("%s.up", dials[i].name).text,
                                        ICON_CHEVRON + UP,
                                        "arrow.up",
                                        .hides_label = true});
        layout_add_key(layout, cells[2],
                       (struct control){{up + 1, i},
                                        phrase_format("%s.down", dials[i].name).text,
                                        ICON_CHEVRON + DOWN,
                                        "arrow.down",
                                        .hides_label = true});
        float size = min_float(cells[1].h * 0.62f, cells[1].w * 0.35f);
        layout_add_label(layout, (struct staff_label){phrase_format("%02d", dials[i].value),
                                                      cells[1], size, .alignment = ALIGN_CENTRE});
        struct point between = point_at(cells[1].x - layout->gap / 2, rect_centre(cells[1]).y);
        if (dials[i].before)
            layout_add_label(layout, (struct staff_label){phrase_format("%s", dials[i].before),
                                                          rect_around(between, size, cells[1].h),
                                                          size * 0.8f, ALIGN_CENTRE, true});
    }
}

int dial_turned(int value, int steps, int low, int high)
{
    int range = high - low + 1;
    return low + ((value - low + steps) % range + range) % range;
}

static void add_sheet_keys(struct staff_layout *layout)
{
    int at_foot = 0;
    for (int i = 0; i < layout->keys->count; i++)
        at_foot += layout->feet[i] != IN_BODY;
    /* The sheets go round, so one key will do. */
    if (layout->sheet_count > 2 &&
        (float)(at_foot + 2) * (layout->small_key + layout->gap) <= layout->foot.w)
        layout_add_to_foot(
            layout, FOOT_SHEETS,
            (struct control){
                {STAFF_TURN, -1}, "previous", ICON_CHEVRON + UP, .label = "staff.previous"});
    layout_add_to_foot(
        layout, FOOT_SHEETS,
        (struct control){{STAFF_TURN, 1}, "more", ICON_CHEVRON + DOWN, .label = "staff.more"});
    float width = 110 * layout->unit;
    layout->heading.w -= width;
    layout_add_label(
        layout, (struct staff_label){
                    phrase_format("%d/%d", layout->sheet + 1, layout->sheet_count),
                    layout_mirror(layout, rect_at(rect_right(layout->heading), layout->heading.y,
                                                  width, layout->heading.h)),
                    28 * layout->unit, ALIGN_END, true});
}

void layout_end(struct staff_layout *layout)
{
    if (layout->sheet_count > 1)
        add_sheet_keys(layout);
    layout->heading = layout_mirror(layout, layout->heading);
    struct control *in_order[MOST_CONTROLS];
    int count = 0;
    for (enum foot foot = FOOT_FIRST; foot <= FOOT_LAST; foot++)
        for (int i = 0; i < layout->keys->count; i++)
            if (layout->feet[i] == foot)
                in_order[count++] = &layout->keys->items[i];
    for (int i = 0; i < count; i++)
        in_order[i]->rect =
            rect_snapped(centred_cell(layout->foot, count, 1, layout->mirrored ? count - 1 - i : i,
                                      point_at(layout->key * 2.1f, layout->key), layout->gap));
}
