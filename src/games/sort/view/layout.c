#include "games/sort/view/layout.h"

#include "games/companion_room.h"
#include "games/game.h"

/* In bottle widths. Above a bottle there is room for its cork and its lift, and above the top row
 * more, for a pour. */
#define ABOVE 0.52f
#define POUR_ROOM 0.5f
#define BELOW 0.34f
#define SHELF_BEHIND 0.14f /* how far a shelf's top shows above a bottle's foot */
#define OVERHANG 0.2f      /* of each end of a shelf, beyond the last cell */
#define TIGHTEST_PITCH 1.24f
#define WIDEST_PITCH 1.7f
#define SQUATTEST_UNIT 0.54f
#define TALLEST_UNIT 0.82f

/* How much of their width the bottles keep, at least, beside a companion. */
#define KEPT_SHARE 0.84f
/* A cell does not shrink below this for one. */
#define COMFORTABLE_MM 15

static float unit_room(struct rect area, int rows, float width)
{
    return (area.h - width * POUR_ROOM) / (float)rows - width * (GLASS_HEADROOM + ABOVE + BELOW);
}

static float width_in(struct rect area, int count, int capacity, int rows)
{
    float columns = (float)divide_up(count, rows);
    /* One row leaves room to make the bottles more slender. */
    float units = min_float((float)capacity * SQUATTEST_UNIT * (rows == 1 ? 1.12f : 1), 3.4f);
    float height = units + GLASS_HEADROOM + ABOVE + BELOW;
    float width = min_float(area.w / (columns * TIGHTEST_PITCH + 2 * OVERHANG),
                            area.h / (height * (float)rows + POUR_ROOM));
    width = min_float(width, area.w * 0.2f);
    float cell = min_float((area.w - width * 2 * OVERHANG) / columns, width * height);
    return cell < SMALLEST_TARGET + 1 ? width / 8 : width;
}

static int best_rows(struct rect area, int count, int capacity)
{
    int rows = 1;
    for (int more = 2; more <= count; more++)
        if (width_in(area, count, capacity, more) > width_in(area, count, capacity, rows) * 1.08f)
            rows = more;
    return rows;
}

static struct sort_layout arrange_in(struct rect area, int count, int capacity)
{
    int rows = best_rows(area, count, capacity);
    float columns = (float)divide_up(count, rows);
    float width = 2 * max_float(floorf(width_in(area, count, capacity, rows) / 2), 4);
    /* A bottle must also be able to lie across the screen, to pour. */
    float unit =
        floorf(clamp_float(min_float(unit_room(area, rows, width), area.w * 0.5f) / (float)capacity,
                           2, width * TALLEST_UNIT));
    struct sort_layout layout = {
        .glass = glass_make(width, unit, capacity), .rows = rows, .lift = width * 0.26f};
    float pitch = min_float((area.w - width * 2 * OVERHANG) / columns,
                            max_float(width * WIDEST_PITCH, SMALLEST_TARGET + 1));
    float height = layout.glass.height + width * (ABOVE + BELOW);
    float row_pitch = min_float((area.h - width * POUR_ROOM) / (float)rows, height + width * 0.5f);
    float shelf = 2 * floorf((pitch * columns) / 2 + width * OVERHANG);

    struct point centre =
        point_at(roundf(rect_centre(area).x), rect_centre(area).y + width * POUR_ROOM / 2);
    for (int row = 0, index = 0; row < rows; row++) {
        int in_row = count / rows + (row < count % rows);
        float y = centre.y + ((float)row - (float)(rows - 1) / 2) * row_pitch;
        float top = roundf(y - height / 2 + width * ABOVE);
        layout.shelves[row] =
            rect_at(centre.x - shelf / 2, top + layout.glass.height - roundf(width * SHELF_BEHIND),
                    shelf, roundf(width * (SHELF_BEHIND + BELOW)));
        for (int i = 0; i < in_row; i++, index++) {
            float x = centre.x + ((float)i - (float)(in_row - 1) / 2) * pitch;
            layout.mouths[index] = point_at(roundf(x), top);
            layout.cells[index] =
                rect_inset(rect_around(point_at(x, y), pitch, min_float(height, row_pitch)), 0.05f);
        }
    }
    float top = layout.cells[0].y;
    layout.taken =
        rect_at(centre.x - shelf / 2, top, shelf, rect_bottom(layout.shelves[rows - 1]) - top);
    return layout;
}

static bool leaves_room(const struct sort_layout *layout, struct rect area,
                        const struct ui_scale *scale, float side)
{
    return companion_side(companion_room(area, layout->taken, scale), scale) >= side;
}

/* Narrows or shortens the board until a companion of this size fits, if it loses little by that. */
static bool make_room(struct sort_layout *layout, struct rect area, int count, int capacity,
                      const struct ui_scale *scale, float side)
{
    if (leaves_room(layout, area, scale, side))
        return true;
    float strip = side + scale->gap + 2;
    struct rect shorter = rect_at(area.x, area.y, area.w, area.h - strip * 1.1f);
    /* The board rises no further than it must. */
    shorter.y +=
        floorf(rect_bottom(shorter) - rect_bottom(arrange_in(shorter, count, capacity).taken));
    const struct rect parts[] = {shorter,
                                 rect_at(area.x + strip, area.y, area.w - 2 * strip, area.h)};
    float thinnest = layout->glass.width * KEPT_SHARE;
    float tightest = min_float(layout->cells[0].w, COMFORTABLE_MM * scale->millimetre);
    bool made = false;
    for (int i = 0; i < COUNT(parts); i++) {
        struct sort_layout smaller = arrange_in(parts[i], count, capacity);
        if (smaller.glass.width >= thinnest && smaller.cells[0].w >= tightest &&
            leaves_room(&smaller, area, scale, side)) {
            *layout = smaller;
            thinnest = smaller.glass.width;
            made = true;
        }
    }
    return made;
}

struct sort_layout sort_arrange(struct rect area, int count, int capacity,
                                const struct ui_scale *scale)
{
    static const float sides[] = {160, 130, 98};
    struct sort_layout layout = arrange_in(area, count, capacity);
    for (int i = 0; i < COUNT(sides); i++)
        if (make_room(&layout, area, count, capacity, scale,
                      floorf(max_float(sides[i] * scale->unit, 66))))
            break;
    layout.area = area;
    return layout;
}
