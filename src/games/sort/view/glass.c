#include "games/sort/view/glass.h"

enum { BISECTIONS = 13 };

/* In widths. */
#define NECK 0.235f
#define HEEL 0.27f

struct glass glass_make(float width, float unit, int capacity)
{
    struct glass glass = {width, roundf(unit * (float)capacity + width * GLASS_HEADROOM),
                          roundf(max_float(width * 0.07f, 2)), .unit = unit};
    glass_outline(&glass, glass.wall, glass.inside);
    return glass;
}

/* The right shoulder, from the neck down to the body, in widths. */
static struct point shoulder_at(float t)
{
    struct point curve[] = {{NECK, 0.26f}, {NECK, 0.47f}, {0.5f, 0.44f}, {0.5f, 0.78f}};
    for (int left = COUNT(curve) - 1; left > 0; left--)
        for (int i = 0; i < left; i++)
            curve[i] = point_lerp(curve[i], curve[i + 1], t);
    return curve[0];
}

void glass_outline(const struct glass *glass, float inset, struct point points[OUTLINE_POINTS])
{
    float width = glass->width;
    int count = 1;
    points[count++] = point_at(NECK * width - inset, 0);
    for (int i = 0; i < SHOULDER_POINTS; i++) {
        struct point at = shoulder_at((float)i / (SHOULDER_POINTS - 1));
        points[count++] = point_at(at.x * width - inset, at.y * width + inset / 2);
    }
    float radius = max_float(HEEL * width - inset, 0);
    for (int i = 0; i < HEEL_POINTS; i++) {
        float angle = PI / 2 * (float)i / (HEEL_POINTS - 1);
        points[count++] = point_at(width / 2 - inset - radius * (1 - cosf(angle)),
                                   glass->height - inset - radius * (1 - sinf(angle)));
    }
    for (int i = 1; i < count; i++)
        points[(OUTLINE_POINTS + 1 - i) % OUTLINE_POINTS] = point_at(-points[i].x, points[i].y);
}

void glass_tilt(const struct glass *glass, float angle, struct point placed[OUTLINE_POINTS])
{
    struct transform tilt = transform_place(point_at(0, 0), 1, angle);
    for (int i = 0; i < OUTLINE_POINTS; i++)
        placed[i] = transform_point(tilt, glass->inside[i]);
}

struct rect glass_extent(const struct glass *glass, struct transform place)
{
    float half = glass->width * 0.52f;
    float lip = glass->width * GLASS_LIP;
    struct point corners[] = {
        {-lip, 0},    {lip, 0}, {half, half}, {half, glass->height}, {-half, glass->height},
        {-half, half}};
    for (int i = 0; i < COUNT(corners); i++)
        corners[i] = transform_point(place, corners[i]);
    return polygon_extent(corners, COUNT(corners));
}

/* The sum of a trapezoid beside each edge's part below `y`. */
static float area_below(const struct point inside[OUTLINE_POINTS], float y)
{
    float twice = 0;
    for (int i = 0, last = OUTLINE_POINTS - 1; i < OUTLINE_POINTS; last = i++) {
        struct point from = inside[last];
        struct point to = inside[i];
        if (from.y < y && to.y < y)
            continue;
        if (from.y < y)
            from = point_lerp(from, to, (y - from.y) / (to.y - from.y));
        else if (to.y < y)
            to = point_lerp(from, to, (y - from.y) / (to.y - from.y));
        twice += (from.x + to.x) * (to.y - from.y);
    }
    return fabsf(twice) / 2;
}

float glass_level(const struct glass *glass, float amount)
{
    return glass->height - glass->wall - amount * glass->unit;
}

float glass_level_in(const struct glass *glass, const struct point placed[OUTLINE_POINTS],
                     float amount)
{
    float area = area_below(glass->inside, glass_level(glass, amount));
    struct rect extent = polygon_extent(placed, OUTLINE_POINTS);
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
    float spills = STEEPEST_TILT;
    for (int i = 0; i < BISECTIONS; i++) {
        float angle = (holds + spills) / 2;
        struct point placed[OUTLINE_POINTS];
        glass_tilt(glass, angle, placed);
        if (area_below(placed, placed[1].y) > area)
            holds = angle;
        else
            spills = angle;
    }
    return holds;
}
