#include "table/seating.h"

/* People stand side by side at a wall, so a further row must be this much better to be chosen. */
#define SIDE_BY_SIDE 1.3f

static int fitting_in(float length)
{
    return (int)length / SMALLEST_SEAT;
}

int seats_that_fit(const struct ui_scale *screen)
{
    return clamp_int(fitting_in(screen->visible.w) * fitting_in(screen->visible.h), 1, MOST_SEATS);
}

bool seating_can_split(const struct ui_scale *screen)
{
    return ui_scale_is_tall(screen) ? fitting_in(screen->visible.w) > 1
                                    : seats_that_fit(screen) > 1;
}

static int edge(float start, float length, int index, int count)
{
    return (int)start + (int)length * index / count;
}

static struct seating in_rows(const struct ui_scale *screen, struct table_settings wanted, int rows)
{
    struct rect all = screen->visible;
    struct seating seating = {0};
    for (int row = rows - 1; row >= 0; row--) {
        int columns = divide_up(wanted.seats - seating.count, row + 1);
        for (int column = 0; column < columns; column++) {
            struct box box = {edge(all.x, all.w, column, columns), edge(all.y, all.h, row, rows),
                              edge(all.x, all.w, column + 1, columns),
                              edge(all.y, all.h, row + 1, rows)};
            bool turned = wanted.lying && (rows > 1 ? row < rows / 2 : column % 2 == 1);
            seating.viewports[seating.count++] = (struct viewport){
                box, turned, ui_scale_part(screen, box.x1 - box.x0, box.y1 - box.y0)};
        }
    }
    return seating;
}

struct seating seating_arrange(const struct ui_scale *screen, struct table_settings wanted)
{
    wanted.seats = min_int(wanted.seats, seats_that_fit(screen));
    struct seating best = {1, {viewport_whole(screen)}};
    float to_beat = 0;
    for (int rows = 1; rows <= wanted.seats && wanted.seats > 1; rows++) {
        if (rows > fitting_in(screen->visible.h) ||
            divide_up(wanted.seats, rows) > fitting_in(screen->visible.w))
            continue;
        struct seating seating = in_rows(screen, wanted, rows);
        float unit = seating.viewports[0].scale.unit;
        /* A table has two sides, and on an upright screen an upper row may be out of reach. */
        if (wanted.lying ? rows == 2
                         : ui_scale_is_tall(screen) || screen->screen.h > screen->screen.w)
            return seating;
        if (unit > to_beat) {
            best = seating;
            to_beat = unit * SIDE_BY_SIDE;
        }
    }
    return best;
}

bool seating_equals(const struct seating *a, const struct seating *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; i < a->count && equal; i++)
        equal = viewport_equals(&a->viewports[i], &b->viewports[i]);
    return equal;
}

int seating_seat_at(const struct seating *seating, struct point point)
{
    int seat = seating->count - 1;
    while (seat >= 0 && !rect_contains(rect_of_box(seating->viewports[seat].box), point))
        seat--;
    return seat;
}
