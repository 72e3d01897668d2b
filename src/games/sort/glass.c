#include "games/sort/glass.h"

enum { BISECTIONS = 13 };

struct glass glass_make(float width, float unit, int capacity)
{
    struct glass glass = {width,
                          roundf(unit * (float)capacity + width * GLASS_HEADROOM),
                          roundf(max_float(width * 0.085f, 2)),
                          unit,
                          {{0, 0}}};
    float radius = width / 2 - glass.wall;
    glass.inside[0] = point_at(-radius, 0);
    glass.inside[1] = point_at(radius, 0);
    for (int i = 0; i < BOWL_POINTS; i++) {
        float angle = PI * (float)i / (BOWL_POINTS - 1);
        glass.inside[2 + i] =
            point_at(radius * cosf(angle), glass.height - width / 2 + radius * sinf(angle));
    }
    return glass;
}

static float area_below(const struct point inside[INSIDE_POINTS], float y)
{
    struct point part[2 * INSIDE_POINTS];
    return polygon_area(part,
                        polygon_clip(inside, INSIDE_POINTS, (struct half_plane){{0, 1}, y}, part));
}

float glass_level(const struct glass *glass, float amount)
{
    return glass->height - glass->wall - amount * glass->unit;
}

float glass_level_in(const struct glass *glass, const struct point placed[INSIDE_POINTS],
                     float amount)
{
    float area = area_below(glass->inside, glass_level(glass, amount));
    struct rect extent = polygon_extent(placed, INSIDE_POINTS);
    float high = extent.y;
    float low = rect_bottom(extent);
    for (int i = 0; i < BISECTIONS; i++) {
        float middle = (high + low) / 2;
        if (area_below(placed, middle) > area)
            high = middle;
        else
            low = middle;
    }
    return (high + low) / 2;
}

float glass_spill_angle(const struct glass *glass, float amount)
{
    float area = area_below(glass->inside, glass_level(glass, amount));
    float holds = 0;
    float spills = PI / 2;
    for (int i = 0; i < BISECTIONS; i++) {
        float angle = (holds + spills) / 2;
        struct transform tilt = transform_place(point_at(0, 0), 1, angle);
        struct point placed[INSIDE_POINTS];
        for (int point = 0; point < INSIDE_POINTS; point++)
            placed[point] = transform_point(tilt, glass->inside[point]);
        if (area_below(placed, placed[1].y) > area)
            holds = angle;
        else
            spills = angle;
    }
    return holds;
}
