#include "games/companion_room.h"

float companion_side(struct rect room, const struct ui_scale *scale)
{
    /* Its speech bubble goes above it or beside it. */
    float side =
        max_float(min_float(room.w, room.h / 1.5f), min_float(room.w / 1.8f, room.h / 1.1f));
    return side < max_float(96 * scale->unit, SMALLEST_COMPANION)
               ? 0
               : floorf(min_float(side, 205 * scale->unit));
}

struct rect companion_room(struct rect area, struct rect taken, const struct ui_scale *scale)
{
    taken = rect_inset(taken, -scale->gap);
    const struct rect rooms[] = {
        rect_at(area.x, area.y, taken.x - area.x, area.h),
        rect_at(rect_right(taken), area.y, rect_right(area) - rect_right(taken), area.h),
        rect_at(area.x, rect_bottom(taken), area.w, rect_bottom(area) - rect_bottom(taken)),
        rect_at(area.x, area.y, area.w, taken.y - area.y),
    };
    struct rect best = {0};
    for (int i = 0; i < COUNT(rooms); i++)
        if (companion_side(rooms[i], scale) > companion_side(best, scale) * 1.1f)
            best = rooms[i];
    return best;
}
