/* Points, rectangles and affine transforms, in pixels with y downwards. */
#pragma once

#include "base/util.h"

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265f
/* Steps of it never come back to the same place. */
#define GOLDEN_ANGLE 2.39996f

struct point {
    float x, y;
};

struct rect {
    float x, y, w, h;
};

/* Whole pixels, from x0, y0 up to but not including x1, y1. */
struct box {
    int x0, y0, x1, y1;
};

struct transform {
    float xx, xy, yx, yy, x, y;
};

/* In order of a clockwise turn from left. */
enum direction { LEFT, UP, RIGHT, DOWN, DIRECTION_COUNT };

static inline struct point point_at(float x, float y)
{
    return (struct point){x, y};
}

static inline struct point point_lerp(struct point from, struct point to, float amount)
{
    return point_at(lerp(from.x, to.x, amount), lerp(from.y, to.y, amount));
}

static inline float point_distance(struct point a, struct point b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline struct point direction_vector(enum direction direction)
{
    return point_at((float)((direction == RIGHT) - (direction == LEFT)),
                    (float)((direction == DOWN) - (direction == UP)));
}

static inline const char *direction_name(enum direction direction)
{
    static const char *const names[DIRECTION_COUNT] = {"left", "up", "right", "down"};
    return names[direction];
}

static inline struct rect rect_at(float x, float y, float w, float h)
{
    return (struct rect){x, y, w, h};
}

static inline struct rect rect_around(struct point centre, float w, float h)
{
    return rect_at(centre.x - w / 2, centre.y - h / 2, w, h);
}

static inline struct point rect_centre(struct rect rect)
{
    return point_at(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

static inline float rect_right(struct rect rect)
{
    return rect.x + rect.w;
}

static inline float rect_bottom(struct rect rect)
{
    return rect.y + rect.h;
}

/* Its reflection from left to right within `frame`. */
static inline struct rect rect_mirrored(struct rect rect, struct rect frame)
{
    rect.x = 2 * frame.x + frame.w - rect.x - rect.w;
    return rect;
}

/* Its place after `frame` has been turned upside down. */
static inline struct rect rect_turned(struct rect rect, struct rect frame)
{
    rect.y = 2 * frame.y + frame.h - rect.y - rect.h;
    return rect_mirrored(rect, frame);
}

static inline struct rect rect_inset(struct rect rect, float inset)
{
    return rect_at(rect.x + inset, rect.y + inset, rect.w - 2 * inset, rect.h - 2 * inset);
}

static inline struct rect rect_moved(struct rect rect, float dx, float dy)
{
    return rect_at(rect.x + dx, rect.y + dy, rect.w, rect.h);
}

/* Moves each edge to the nearest pixel boundary, so neighbours still meet. */
static inline struct rect rect_snapped(struct rect rect)
{
    float x = roundf(rect.x);
    float y = roundf(rect.y);
    return rect_at(x, y, roundf(rect_right(rect)) - x, roundf(rect_bottom(rect)) - y);
}

static inline bool rect_contains(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline struct rect rect_of_box(struct box box)
{
    return rect_at((float)box.x0, (float)box.y0, (float)(box.x1 - box.x0),
                   (float)(box.y1 - box.y0));
}

static inline struct box box_of_rect(struct rect rect)
{
    return (struct box){round_int(rect.x), round_int(rect.y), round_int(rect_right(rect)),
                        round_int(rect_bottom(rect))};
}

static inline bool box_is_empty(struct box box)
{
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

static inline bool box_equals(struct box a, struct box b)
{
    return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

static inline struct box box_intersection(struct box a, struct box b)
{
    return (struct box){max_int(a.x0, b.x0), max_int(a.y0, b.y0), min_int(a.x1, b.x1),
                        min_int(a.y1, b.y1)};
}

static inline struct box box_union(struct box a, struct box b)
{
    if (box_is_empty(a) || box_is_empty(b))
        return box_is_empty(a) ? b : a;
    return (struct box){min_int(a.x0, b.x0), min_int(a.y0, b.y0), max_int(a.x1, b.x1),
                        max_int(a.y1, b.y1)};
}

static inline struct transform transform_shift(float x, float y)
{
    return (struct transform){1, 0, 0, 1, x, y};
}

/* Scales, turns clockwise by `angle` radians, then puts the origin at `origin`. */
static inline struct transform transform_place(struct point origin, float scale, float angle)
{
    float c = angle == 0 ? scale : cosf(angle) * scale;
    float s = angle == 0 ? 0 : sinf(angle) * scale;
    return (struct transform){c, -s, s, c, origin.x, origin.y};
}

static inline struct point transform_point(struct transform t, struct point p)
{
    return point_at(t.xx * p.x + t.xy * p.y + t.x, t.yx * p.x + t.yy * p.y + t.y);
}

/* Applies `inner` first. */
static inline struct transform transform_compose(struct transform outer, struct transform inner)
{
    struct point origin = transform_point(outer, point_at(inner.x, inner.y));
    return (struct transform){outer.xx * inner.xx + outer.xy * inner.yx,
                              outer.xx * inner.xy + outer.xy * inner.yy,
                              outer.yx * inner.xx + outer.yy * inner.yx,
                              outer.yx * inner.xy + outer.yy * inner.yy,
                              origin.x,
                              origin.y};
}

/* Scales and turns about `pivot`, which stays where it is. */
static inline struct transform transform_about(struct point pivot, float scale, float angle)
{
    return transform_compose(transform_place(pivot, scale, angle),
                             transform_shift(-pivot.x, -pivot.y));
}

static inline float transform_determinant(struct transform t)
{
    return t.xx * t.yy - t.xy * t.yx;
}

static inline struct transform transform_inverse(struct transform t)
{
    float d = transform_determinant(t);
    return transform_compose((struct transform){t.yy / d, -t.xy / d, -t.yx / d, t.xx / d, 0, 0},
                             transform_shift(-t.x, -t.y));
}

static inline float transform_scale(struct transform t)
{
    return sqrtf(max_float(t.xx * t.xx + t.yx * t.yx, t.xy * t.xy + t.yy * t.yy));
}

static inline bool transform_equals(struct transform a, struct transform b)
{
    return a.xx == b.xx && a.xy == b.xy && a.yx == b.yx && a.yy == b.yy && a.x == b.x && a.y == b.y;
}

static inline bool transform_is_shift(struct transform t)
{
    return t.xx == 1 && t.yy == 1 && t.xy == 0 && t.yx == 0;
}
