#include "seat/layout.h"

/* In units of text. */
enum { SHORTEST_TITLE = 400, SHORTEST_TRAIL = 400, LONGEST_TRAIL = 560, AMPLE_HEIGHT = 1500 };

static float row_width(int count, float each, float gap)
{
    return count > 0 ? (float)count * (each + gap) - gap : 0;
}

static void arrange_header(struct seat_layout *layout, const struct ui_scale *scale, bool upright)
{
    float unit = scale->text_unit;
    struct rect inside = rect_inset(scale->visible, scale->margin);
    float top = scale->visible.y + roundf(scale->margin * 0.45f);
    float height = roundf(max_float(62 * unit, 41));
    float width = roundf(min_float(124 * unit, inside.w * 0.22f));
    for (int i = 0; i < MOST_COUNTERS; i++)
        layout->counters[i] = rect_at(rect_right(inside) - row_width(MOST_COUNTERS - i, width, 0),
                                      top, width, height);

    float room = layout->counters[0].x - scale->gap - inside.x;
    layout->message = rect_at(inside.x, top, room, height + (upright ? 32 * unit : 0));
    if (upright) {
        layout->title = rect_at(inside.x, top, room, height);
        layout->goal = rect_at(inside.x, top + height + 2 * unit, inside.w, 32 * unit);
    } else {
        room = min_float(room, 470 * unit);
        layout->title = rect_at(inside.x, top - 2 * unit, room, height * 0.66f);
        layout->goal = rect_at(inside.x, top + height * 0.64f, room, height * 0.38f);
    }
}

static struct rect trail_below(const struct seat_layout *layout, const struct ui_scale *scale,
                               struct rect row)
{
    float width = min_float(row.w, LONGEST_TRAIL * scale->text_unit);
    return rect_snapped(rect_at(rect_centre(row).x - width / 2,
                                rect_bottom(layout->goal) + scale->gap, width,
                                layout->counters[0].h));
}

/* Beside the title if it fits, else under it, else in its place. Returns the header's bottom. */
static float place_trail(struct seat_layout *layout, const struct ui_scale *scale, bool upright)
{
    float unit = scale->text_unit;
    struct rect row =
        rect_at(layout->message.x, layout->message.y, layout->message.w, layout->counters[0].h);
    float width = min_float(row.w - SHORTEST_TITLE * unit - scale->gap, LONGEST_TRAIL * unit);
    if (!upright && width >= SHORTEST_TRAIL * unit) {
        float x = clamp_float((scale->screen.w - width) / 2,
                              row.x + SHORTEST_TITLE * unit + scale->gap, rect_right(row) - width);
        layout->trail = rect_snapped(rect_at(x, row.y, width, row.h));
        layout->title.w = layout->goal.w = min_float(layout->goal.w, x - scale->gap - row.x);
    } else if (scale->visible.h >= AMPLE_HEIGHT * unit) {
        layout->trail = trail_below(layout, scale, rect_inset(scale->visible, scale->margin));
        return rect_bottom(layout->trail);
    } else {
        layout->trail = rect_snapped(row);
        layout->trail_hides_title = true;
        layout->trail_hides_goal = !upright;
    }
    return rect_bottom(layout->goal);
}

/* Takes a column from the board's side, or a row from its foot. */
static void place_pictures(struct seat_layout *layout, const struct ui_scale *scale, int games,
                           bool upright)
{
    struct rect *board = &layout->board.area;
    float gap = scale->gap * 1.5f;
    float length = upright ? board->w : board->h;
    float along = floorf(min_float((length + gap) / (float)games - gap, 230 * scale->text_unit));
    float across =
        floorf(min_float(along * (upright ? 0.9f : 1.2f), (upright ? board->h : board->w) * 0.24f));
    float start = roundf((length - row_width(games, along, gap)) / 2);
    for (int i = 0; i < games; i++) {
        float at = start + (float)i * (along + gap);
        layout->pictures[i] = rect_snapped(
            upright ? rect_at(board->x + at, rect_bottom(*board) - across, along, across)
                    : rect_at(rect_right(*board) - across, board->y + at, across, along));
    }
    *(upright ? &board->h : &board->w) -= roundf(across + gap);
}

/* The corners are the same in every language, so that Access is always found in one place. */
static void arrange_bar(struct seat_layout *layout, const struct ui_scale *scale,
                        struct layout_needs needs, bool upright)
{
    struct rect inside = rect_inset(scale->visible, scale->margin);
    float side = floorf(min_float(scale->key, (inside.w + scale->gap) / SLOT_COUNT - scale->gap));
    float pitch = side + scale->gap;
    float y = rect_bottom(scale->visible) - roundf(scale->margin * 0.45f) - side;
    float middle =
        roundf(rect_centre(inside).x - row_width(needs.middle_keys, side, scale->gap) / 2);
    float last = rect_right(inside) - side;
    bool swaps = needs.mirrored && needs.middle_keys > 1;
    const float lefts[SLOT_COUNT] = {inside.x,
                                     inside.x + pitch,
                                     middle + (swaps ? pitch : 0),
                                     middle + (swaps ? 0 : pitch),
                                     last - pitch,
                                     last};
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        layout->keys[slot] = rect_at(lefts[slot], y, side, side);
    /* The operator's name has a row of its own. */
    float above = needs.is_attract && upright ? scale->key + 2 * scale->gap : 0;
    above += needs.is_attract ? scale->key - side : 0;
    layout->bar = rect_at(inside.x, y - above, inside.w, side + above);
}

/* With no keys in the middle of the bar, the board may reach down between the others. */
static struct rect middle_below(const struct seat_layout *layout, const struct ui_scale *scale)
{
    struct rect area = layout->board.area;
    float left = max_float(rect_right(layout->keys[SLOT_LEFT]) + scale->gap / 2, area.x);
    return rect_snapped(rect_at(left, area.y, max_float(scale->screen.w - 2 * left, 0),
                                rect_bottom(layout->bar) - area.y));
}

/* With no title and no trail, it may reach up beside the counters. */
static struct rect middle_above(const struct seat_layout *layout, const struct ui_scale *scale)
{
    struct rect area = layout->board.area;
    float side = scale->screen.w - layout->counters[0].x + scale->gap;
    float top = layout->counters[0].y + scale->gap;
    return rect_snapped(
        rect_at(side, top, max_float(scale->screen.w - 2 * side, 0), rect_bottom(area) - top));
}

static void mirror_each(struct rect *rects, int count, struct rect screen)
{
    for (int i = 0; i < count; i++)
        rects[i] = rect_mirrored(rects[i], screen);
}

static void mirror(struct seat_layout *layout, struct rect screen)
{
    mirror_each(&layout->title, 1, screen);
    mirror_each(&layout->goal, 1, screen);
    mirror_each(&layout->trail, 1, screen);
    mirror_each(&layout->board.area, 1, screen);
    mirror_each(layout->pictures, MOST_GAMES, screen);
    mirror_each(&layout->message, 1, screen);
    mirror_each(layout->counters, MOST_COUNTERS, screen);
}

struct seat_layout layout_arrange(const struct ui_scale *scale, struct layout_needs needs)
{
    struct seat_layout layout = {0};
    bool upright = scale->visible.h > scale->visible.w * 1.2f;
    arrange_header(&layout, scale, upright);
    float top = place_trail(&layout, scale, upright) + scale->gap * 0.6f;
    arrange_bar(&layout, scale, needs, upright);
    float bottom = layout.bar.y - scale->gap * 0.6f;
    float side = scale->visible.x + roundf(scale->margin * 0.7f);

    /* On a very wide screen the board rises between the title and the counters. */
    float beside_title = rect_right(layout.goal) + scale->gap;
    if (scale->screen.w - 2 * beside_title > 2.4f * (bottom - scale->visible.y)) {
        side = beside_title;
        layout.message.w = layout.goal.w;
        top = layout.counters[0].y;
        layout.trail = trail_below(&layout, scale, layout.goal);
        layout.trail_hides_title = layout.trail_hides_goal = false;
    }
    layout.board.area = rect_snapped(
        rect_at(side, top, max_float(scale->screen.w - 2 * side, 16), max_float(bottom - top, 16)));
    if (needs.pictures > 0)
        place_pictures(&layout, scale, needs.pictures, upright);
    if (needs.is_little)
        layout.board.middle = middle_above(&layout, scale);
    else if (needs.middle_keys == 0 && !needs.is_attract)
        layout.board.middle = middle_below(&layout, scale);
    if (needs.mirrored)
        mirror(&layout, scale->screen);
    return layout;
}
