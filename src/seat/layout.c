#include "seat/layout.h"

/* No game has more, but for a race's key. The tabs leave room for them all, so that they never move
 * between games. */
enum { USUAL_GAME_KEYS = 5 };

/* In units of text. */
enum { SHORTEST_TITLE = 400, SHORTEST_TRAIL = 400, LONGEST_TRAIL = 560 };

#define TAB_SHAPE 1.16f
#define KEY_SHAPE 1.08f
#define NARROWEST_SHAPE 0.92f

static float row_width(int count, float each, float gap)
{
    return count > 0 ? (float)count * (each + gap) - gap : 0;
}

static float strip_padding(const struct ui_scale *scale)
{
    return roundf(scale->gap * 0.65f);
}

static void arrange_header(struct seat_layout *layout, const struct ui_scale *scale, bool upright)
{
    float unit = scale->text_unit;
    struct rect inside = rect_inset(scale->visible, scale->margin);
    float top = scale->visible.y + roundf(scale->margin * (upright ? 0.9f : 0.7f));
    float height = roundf(70 * unit);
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
        layout->title = rect_at(inside.x, top - 2 * unit, room, 48 * unit);
        layout->goal = rect_at(inside.x, top + 47 * unit, room, 26 * unit);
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
    } else if (scale->visible.h >= 700 * unit) {
        layout->trail = trail_below(layout, scale, rect_inset(scale->visible, scale->margin));
        return rect_bottom(layout->trail);
    } else {
        layout->trail = rect_snapped(row);
        layout->trail_hides_title = true;
    }
    return rect_bottom(layout->goal);
}

/* Takes a column from the board's side, or a row from its foot. */
static void place_pictures(struct seat_layout *layout, const struct ui_scale *scale, int games,
                           bool upright)
{
    struct rect *board = &layout->board;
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

static void place_game_keys(struct seat_layout *layout, const struct ui_scale *scale, int count,
                            struct rect room, float widest)
{
    float each =
        floorf(min_float((room.w + scale->gap) / (float)max_int(count, 1) - scale->gap, widest));
    float width = row_width(count, each, scale->gap);
    float x = roundf(clamp_float((scale->screen.w - width) / 2, room.x, rect_right(room) - width));
    for (int i = 0; i < count; i++)
        layout->game_keys[i] = rect_at(x + (float)i * (each + scale->gap), room.y, each, room.h);
}

/* Returns the right end of the tabs. */
static float place_tabs(struct seat_layout *layout, const struct ui_scale *scale, int games,
                        struct rect row, float key_width)
{
    if (games < 2)
        return row.x - scale->gap;
    if (layout->folded) {
        layout->tabs[0] = rect_at(row.x, row.y, key_width, row.h);
        return row.x + key_width;
    }
    float padding = strip_padding(scale);
    float width = roundf(key_width * TAB_SHAPE / KEY_SHAPE);
    for (int i = 0; i < games; i++)
        layout->tabs[i] = rect_at(row.x + padding + (float)i * width, row.y, width, row.h);
    layout->tab_strip =
        rect_inset(rect_at(row.x + padding, row.y, (float)games * width, row.h), -padding);
    return rect_right(layout->tab_strip);
}

/* The width that each key can have with everything in one row. */
static float key_width_for(const struct ui_scale *scale, float room, float tabs, int keys)
{
    float spacing = (float)(keys + 2) * scale->gap + (tabs > 0 ? 2 * strip_padding(scale) : 0);
    return floorf(min_float((room - spacing) / (tabs * TAB_SHAPE / KEY_SHAPE + (float)keys),
                            scale->key * KEY_SHAPE));
}

static bool has_two_rows(const struct ui_scale *scale, struct layout_needs needs, bool upright,
                         float room)
{
    if (!ui_scale_is_shared(scale))
        return upright && (needs.games > 1 || needs.end_keys > 0);
    /* A seat among several has little height to spare, and less so in a race. */
    int keys = needs.end_keys + (needs.games > 1 ? USUAL_GAME_KEYS + 2 : needs.game_keys);
    float narrowest = scale->key * (needs.games > 1 ? NARROWEST_SHAPE : 0.7f);
    return ui_scale_is_narrow(scale) &&
           key_width_for(scale, room, 0, keys) < max_float(narrowest, SMALLEST_TARGET);
}

static void arrange_bar(struct seat_layout *layout, const struct ui_scale *scale,
                        struct layout_needs needs, bool upright)
{
    struct rect inside = rect_inset(scale->visible, scale->margin);
    float bottom = rect_bottom(scale->visible) -
                   roundf(max_float(scale->margin * 0.72f, strip_padding(scale) + 3));
    struct rect row = rect_at(inside.x, bottom - scale->key, inside.w, scale->key);
    float tabs = needs.games > 1 ? (float)needs.games : 0;
    float narrowest = max_float(scale->key * NARROWEST_SHAPE, SMALLEST_TARGET);
    bool two_rows = has_two_rows(scale, needs, upright, row.w);
    int keys = needs.end_keys + (two_rows ? 0 : USUAL_GAME_KEYS);
    /* The race's key makes the others narrower, and does not cost the tabs. */
    layout->folded = tabs > 0 && key_width_for(scale, row.w, tabs, keys) < narrowest;
    if (!two_rows && needs.can_race)
        keys = tabs > 0 ? keys + 1 : needs.end_keys + needs.game_keys;
    float width = layout->folded ? key_width_for(scale, row.w, 0, keys + 1)
                                 : key_width_for(scale, row.w, tabs, keys);

    float left = place_tabs(layout, scale, needs.games, row, width) + scale->gap * 1.5f;
    for (int i = 0; i < needs.end_keys; i++)
        layout->end_keys[i] =
            rect_at(rect_right(row) - row_width(needs.end_keys - i, width, scale->gap), row.y,
                    width, row.h);
    float right = needs.end_keys ? layout->end_keys[0].x - scale->gap * 1.5f : rect_right(row);

    layout->bar = row;
    if (two_rows) {
        struct rect upper = rect_moved(
            row, 0, -(row.h + scale->gap + strip_padding(scale) + roundf(scale->gap / 2)));
        place_game_keys(layout, scale, needs.game_keys, upper, row.w);
        layout->bar = rect_at(row.x, upper.y, row.w, bottom - upper.y);
    } else {
        place_game_keys(layout, scale, needs.game_keys, rect_at(left, row.y, right - left, row.h),
                        width);
    }
}

static void mirror_each(struct rect *rects, int count, struct rect screen)
{
    for (int i = 0; i < count; i++)
        rects[i] = rect_mirrored(rects[i], screen);
}

/* The bar is in the middle already. */
static void mirror(struct seat_layout *layout, struct rect screen)
{
    mirror_each(&layout->title, 1, screen);
    mirror_each(&layout->goal, 1, screen);
    mirror_each(&layout->trail, 1, screen);
    mirror_each(&layout->board, 1, screen);
    mirror_each(layout->pictures, MOST_GAMES, screen);
    mirror_each(&layout->message, 1, screen);
    mirror_each(layout->counters, MOST_COUNTERS, screen);
    mirror_each(&layout->tab_strip, 1, screen);
    mirror_each(layout->tabs, MOST_GAMES, screen);
    mirror_each(layout->game_keys, MOST_GAME_KEYS, screen);
    mirror_each(layout->end_keys, MOST_END_KEYS, screen);
}

struct seat_layout layout_arrange(const struct ui_scale *scale, struct layout_needs needs)
{
    struct seat_layout layout = {0};
    bool upright = scale->visible.h > scale->visible.w * 1.2f;
    arrange_header(&layout, scale, upright);
    float top = place_trail(&layout, scale, upright) + scale->gap * (upright ? 1.2f : 0.7f);
    arrange_bar(&layout, scale, needs, upright);
    float bottom = layout.bar.y - scale->gap * 1.5f;
    float side = scale->visible.x + scale->margin;

    /* On a very wide screen the board rises between the title and the counters. */
    float beside_title = rect_right(layout.goal) + scale->gap;
    if (scale->screen.w - 2 * beside_title > 2.4f * (bottom - scale->visible.y)) {
        side = beside_title;
        layout.message.w = layout.goal.w;
        top = layout.counters[0].y;
        layout.trail = trail_below(&layout, scale, layout.goal);
    }
    layout.board = rect_snapped(
        rect_at(side, top, max_float(scale->screen.w - 2 * side, 16), max_float(bottom - top, 16)));
    if (needs.has_pictures)
        place_pictures(&layout, scale, needs.games, upright);
    if (needs.mirrored)
        mirror(&layout, scale->screen);
    return layout;
}
