#include "gfx/polygon.h"

static float depth_inside(struct half_plane plane, struct point point)
{
    return plane.normal.x * point.x + plane.normal.y * point.y - plane.offset;
}

int polygon_clip(const struct point *points, int count, struct half_plane keep, struct point *out)
{
    int kept = 0;
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        float before = depth_inside(keep, points[previous]);
        float after = depth_inside(keep, points[i]);
        if ((before >= 0) != (after >= 0))
            out[kept++] = point_lerp(points[previous], points[i], before / (before - after));
        if (after >= 0)
            out[kept++] = points[i];
    }
    return kept;
}

struct rect polygon_extent(const struct point *points, int count)
{
    struct point low = points[0];
    struct point high = points[0];
    for (int i = 1; i < count; i++) {
        low = point_at(min_float(points[i].x, low.x), min_float(points[i].y, low.y));
        high = point_at(max_float(points[i].x, high.x), max_float(points[i].y, high.y));
    }
    return rect_at(low.x, low.y, high.x - low.x, high.y - low.y);
}
