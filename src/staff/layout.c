#include "staff/layout.h"

#include <assert.h>
#include <stdio.h>

static struct target_key key_for(int kind, int index)
{
    return (struct target_key){kind, index};
}

static struct staff_key *add_key(struct staff_layout *layout, struct target_key target,
                                 struct rect rect, enum icon icon, const char *id, const char *word)
{
    assert(layout->key_count < MOST_STAFF_KEYS);
    struct staff_key *key = &layout->keys[layout->key_count++];
    *key = (struct staff_key){target, rect_snapped(rect), icon, .word = word};
    snprintf(key->id, sizeof(key->id), "%s", id);
    return key;
}

/* Cell `index` of a centred grid of keys that are at most `largest`. */
static struct rect grid_cell(struct rect room, int columns, int rows, int index,
                             struct point largest, float gap)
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

static void arrange_keypad(struct staff_layout *layout, const struct ui_scale *scale,
                           struct rect inside)
{
    struct point largest = point_at(scale->key * 1.6f, scale->key * 1.2f);
    float heading = 120 * layout->unit;
    float height = min_float(inside.h - heading, 4 * (largest.y + scale->gap));
    float top = inside.y + (inside.h - heading - height) / 2;
    layout->heading = rect_at(inside.x, top, inside.w, heading / 2);
    layout->body = rect_moved(layout->heading, 0, heading * 0.45f);
    for (int i = 0; i < 12; i++) {
        struct rect rect = grid_cell(rect_at(inside.x, top + heading, inside.w, height), 3, 4, i,
                                     largest, scale->gap);
        int digit = i == 10 ? 0 : i + 1;
        if (i == 9)
            add_key(layout, key_for(STAFF_CLOSE, 0), rect, ICON_NO, "close", NULL);
        else if (i == 11)
            add_key(layout, key_for(STAFF_ERASE, 0), rect, ICON_CHEVRON + LEFT, "pin.erase", NULL);
        else
            add_key(layout, key_for(STAFF_DIGIT, digit), rect, ICON_OWN,
                    phrase_format("pin.%d", digit).text, NULL);
    }
}

static void arrange_navigation(struct staff_layout *layout, enum staff_page page,
                               const struct ui_scale *scale, struct rect row)
{
    static const struct {
        struct target_key target;
        enum icon icon;
        const char *id, *word;
    } keys[] = {{{STAFF_PAGE, PAGE_SETTINGS}, ICON_SLIDERS, "staff.settings", "staff.settings"},
                {{STAFF_PAGE, PAGE_USE}, ICON_BARS, "staff.use", "staff.use"},
                {{STAFF_PAGE, PAGE_TOOLS}, ICON_CROSSHAIR, "staff.tools", "staff.tools"},
                {{STAFF_PAGE, PAGE_STATUS}, ICON_CLOCK, "staff.status", "staff.status"},
                {{STAFF_CLOSE, 0}, ICON_NO, "close", "staff.close"}};
    for (int i = 0; i < COUNT(keys); i++)
        add_key(layout, keys[i].target,
                grid_cell(row, COUNT(keys), 1, i, point_at(scale->key * 1.7f, row.h), scale->gap),
                keys[i].icon, keys[i].id, keys[i].word)
            ->lit = keys[i].target.kind == STAFF_PAGE && keys[i].target.index == (int)page;
}

static void arrange_choices(struct staff_layout *layout, const struct ui_scale *scale)
{
    float key = scale->key;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct rect row =
            grid_cell(layout->body, 1, CHOICE_COUNT, i, point_at(key * 8, key), scale->gap * 4);
        add_key(layout, key_for(STAFF_LESS, i), rect_at(row.x, row.y, key, row.h), ICON_MINUS,
                phrase_format("%s.down", choice_names[i]).text, NULL);
        add_key(layout, key_for(STAFF_MORE, i), rect_at(rect_right(row) - key, row.y, key, row.h),
                ICON_NEW, phrase_format("%s.up", choice_names[i]).text, NULL);
        layout->rows[i] =
            rect_at(row.x + key + 2 * scale->gap, row.y, row.w - 2 * key - 4 * scale->gap, row.h);
    }
}

static void arrange_tools(struct staff_layout *layout, const struct ui_scale *scale)
{
    static const struct {
        struct target_key target;
        enum icon icon;
        const char *id, *word;
    } tools[] = {{{STAFF_PAGE, PAGE_TOUCH_TEST}, ICON_SPARK, "touch_test", "staff.touch_test"},
                 {{STAFF_CALIBRATE, 0}, ICON_CROSSHAIR, "calibrate", "staff.calibrate"},
                 {{STAFF_ASK_RESET, 0}, ICON_TROPHY, "reset_scores", "staff.reset_scores"},
                 {{STAFF_PAGE, PAGE_CLOCK}, ICON_CLOCK, "clock", "staff.set_clock"},
                 {{STAFF_ASK_SHUT_DOWN, 0}, ICON_POWER, "shut_down", "staff.shut_down"}};
    float shape = layout->body.h / layout->body.w;
    int columns = shape > 1.5f ? 1 : shape > 0.7f ? 2 : 3;
    int rows = divide_up(COUNT(tools), columns);
    for (int i = 0; i < COUNT(tools); i++) {
        struct rect cell =
            grid_cell(layout->body, columns, rows, i,
                      point_at(scale->key * 3.2f, scale->key * 1.7f), scale->gap * 2);
        if (i / columns == rows - 1)
            cell.x += (cell.w + scale->gap * 2) * (float)(rows * columns - COUNT(tools)) / 2;
        add_key(layout, tools[i].target, cell, tools[i].icon, tools[i].id, tools[i].word);
    }
}

static void arrange_clock(struct staff_layout *layout, const struct ui_scale *scale,
                          struct rect row)
{
    static const char *const names[DIAL_COUNT] = {"year", "month", "day", "hour", "minute"};
    for (int i = 0; i < DIAL_COUNT; i++) {
        struct rect cells[3];
        for (int j = 0; j < COUNT(cells); j++)
            cells[j] = grid_cell(layout->body, DIAL_COUNT, COUNT(cells), j * DIAL_COUNT + i,
                                 point_at(scale->key * 1.5f, scale->key), scale->gap);
        add_key(layout, key_for(STAFF_DIAL_UP, i), cells[0], ICON_CHEVRON + UP,
                phrase_format("%s.up", names[i]).text, NULL);
        layout->dials[i] = cells[1];
        add_key(layout, key_for(STAFF_DIAL_DOWN, i), cells[2], ICON_CHEVRON + DOWN,
                phrase_format("%s.down", names[i]).text, NULL);
    }
    struct point size = point_at(scale->key * 2.2f, row.h);
    add_key(layout, key_for(STAFF_PAGE, PAGE_TOOLS), grid_cell(row, 2, 1, 0, size, scale->gap),
            ICON_NO, "close", "staff.close");
    add_key(layout, key_for(STAFF_SET_CLOCK, 0), grid_cell(row, 2, 1, 1, size, scale->gap),
            ICON_YES, "set_clock", "staff.set_clock")
        ->lit = true;
}

struct staff_layout staff_arrange(enum staff_page page, const struct ui_scale *scale)
{
    struct staff_layout layout = {.unit = scale->text_unit};
    struct rect inside = rect_inset(scale->visible, scale->margin);
    if (page == PAGE_PIN) {
        arrange_keypad(&layout, scale, inside);
        return layout;
    }
    struct rect row = rect_at(inside.x, rect_bottom(inside) - scale->key, inside.w, scale->key);
    layout.heading = rect_at(inside.x, inside.y, inside.w, 50 * layout.unit);
    float top = rect_bottom(layout.heading) + scale->gap;
    layout.body = rect_at(inside.x, top, inside.w, row.y - 2 * scale->gap - top);
    if (page == PAGE_TOUCH_TEST) {
        add_key(&layout, key_for(STAFF_PAGE, PAGE_TOOLS),
                rect_around(rect_centre(row), scale->key * 1.7f, row.h), ICON_NO, "close",
                "staff.close");
        return layout;
    }
    if (page == PAGE_CLOCK) {
        arrange_clock(&layout, scale, row);
        return layout;
    }
    arrange_navigation(&layout, page, scale, row);
    if (page == PAGE_SETTINGS) {
        arrange_choices(&layout, scale);
    } else if (page == PAGE_TOOLS) {
        arrange_tools(&layout, scale);
    } else if (page == PAGE_STATUS) {
        layout.body.w -= scale->key + scale->gap;
        add_key(&layout, key_for(STAFF_SCROLL, 0),
                rect_at(rect_right(inside) - scale->key, rect_bottom(layout.body) - scale->key,
                        scale->key, scale->key),
                ICON_CHEVRON + DOWN, "more", NULL);
    }
    return layout;
}
