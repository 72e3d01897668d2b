#include "games/sort/view/layout.h"

#include "games/companion_room.h"
#include "games/game.h"

/* In bottle widths. Above a bottle there is room for its cork and its lift, which may pass in
 * front of the shelf above. A pour rises over the header. */
#define ABOVE 0.5f
#define BELOW 0.3f
#define ROW_OVERLAP 0.2f
#define SHELF_BEHIND 0.14f /* how far a shelf's top shows above a bottle's foot */
#define OVERHANG 0.2f      /* of each end of a shelf, beyond the last cell */
#define TIGHTEST_PITCH 1.16f
#define WIDEST_PITCH 1.7f
#define SQUATTEST_UNIT 0.48f
#define TALLEST_UNIT 0.82f

/* A cell does not shrink below this for a companion. */
#define COMFORTABLE_MM 15

enum { SHORT_ROW = 4, LONGEST_ROW = 12 };

/* In widths: all of the rows' height that is not taken by units. */
static float height_around_units(int rows)
{
    return (GLASS_HEADROOM + ABOVE + BELOW - ROW_OVERLAP) * (float)rows + ROW_OVERLAP;
}

static float width_in(struct rect area, int count, int capacity, int rows)
{
    float columns = (float)divide_up(count, rows);
    /* One row leaves room to make the bottles more slender. */
    float units = min_float((float)capacity * SQUATTEST_UNIT * (rows == 1 ? 1.2f : 1), 3.4f);
    float width = min_float(area.w / (columns * TIGHTEST_PITCH + 2 * OVERHANG),
                            area.h / (units * (float)rows + height_around_units(rows)));
    float cell =
        min_float((area.w - width * 2 * OVERHANG) / columns, width * (units + GLASS_HEADROOM));
    return cell < SMALLEST_TARGET + 1 ? width / 8 : width;
}

/* How much wider the bottles must get for a row to be broken. A long one is hard to take in. */
static float gain_to_break(int in_row)
{
    return in_row > LONGEST_ROW ? 0.9f : in_row > SHORT_ROW ? 1.08f : 1.3f;
}

static int best_rows(struct rect area, int count, int capacity)
{
    int rows = 1;
    for (int more = 2; more <= count; more++)
        if (width_in(area, count, capacity, more) >
            width_in(area, count, capacity, rows) * gain_to_break(divide_up(count, rows)))
            rows = more;
    return rows;
}

static struct sort_layout arrange_in(struct rect area, int count, int capacity)
{
    int rows = best_rows(area, count, capacity);
    float columns = (float)divide_up(count, rows);
    float width = 2 * max_float(floorf(width_in(area, count, capacity, rows) / 2), 4);
    float room = (area.h - width * height_around_units(rows)) / (float)rows;
    /* A bottle must also be able to lie across the screen, to pour. */
    float unit = floorf(
        clamp_float(min_float(room, area.w * 0.6f) / (float)capacity, 2, width * TALLEST_UNIT));
    struct sort_layout layout = {
        .glass = glass_make(width, unit, capacity), .rows = rows, .lift = width * 0.26f};
    float pitch = min_float((area.w - width * 2 * OVERHANG) / columns,
                            max_float(width * WIDEST_PITCH, SMALLEST_TARGET + 1));
    float height = layout.glass.height + width * (ABOVE + BELOW);
    float row_pitch =
        rows > 1 ? min_float((area.h - height) / (float)(rows - 1), height + width * 0.5f) : height;
    float shelf = 2 * floorf((pitch * columns) / 2 + width * OVERHANG);

    struct point centre = point_at(roundf(rect_centre(area).x), rect_centre(area).y);
    for (int row = 0, index = 0; row < rows; row++) {
        int in_row = count / rows + (row < count % rows);
        float y = centre.y + ((float)row - (float)(rows - 1) / 2) * row_pitch;
        float top = roundf(y - height / 2 + width * ABOVE);
        layout.shelves[row] =
            rect_at(centre.x - shelf / 2, top + layout.glass.height - roundf(width * SHELF_BEHIND),
                    shelf, roundf(width * (SHELF_BEHIND + BELOW)));
        for (int i = 0; i < in_row; i++, index++) {
            float x = centre.x + ((float)i - (float)(in_row - 1) / 2) * pitch;
            layout.glasses[index] = layout.glass;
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

/* Narrows or shortens the board until a companion of this size fits, if the bottles keep that share
 * of their width. */
static bool make_room(struct sort_layout *layout, struct rect area, int count, int capacity,
                      const struct ui_scale *scale, float side, float kept)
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
    float thinnest = layout->glass.width * kept;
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
    static const struct {
        float side, kept;
    } tries[] = {{160, 0.95f}, {130, 0.92f}, {98, 0.8f}};
    struct sort_layout layout = arrange_in(area, count, capacity);
    for (int i = 0; i < COUNT(tries); i++)
        if (make_room(&layout, area, count, capacity, scale,
                      floorf(max_float(tries[i].side * scale->unit, SMALLEST_COMPANION + 2)),
                      tries[i].kept))
            break;
    layout.area = rect_at(area.x, scale->visible.y, area.w, rect_bottom(area) - scale->visible.y);
    return layout;
}

void sort_use_middle(struct sort_layout *layout, struct rect middle, int count, int capacity)
{
    struct sort_layout taller = arrange_in(middle, count, capacity);
    taller.area = layout->area;
    if (middle.w > 0 && taller.glass.width > layout->glass.width)
        *layout = taller;
}

void sort_shorten(struct sort_layout *layout, const struct sort_board *board)
{
    const struct glass *full = &layout->glass;
    for (int i = 0; i < board->count; i++) {
        layout->glasses[i] =
            glass_make(full->width, full->unit, board->capacity - board->kinds[i].short_by);
        layout->mouths[i].y += full->height - layout->glasses[i].height;
    }
}
