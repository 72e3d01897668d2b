#include "gfx/path.h"

#include "base/alloc.h"

#include <stdlib.h>

/* How far, in pixels, a straight piece may stray from its curve. */
#define TOLERANCE 0.06f
/* Keeps later arithmetic finite and exact enough, whatever a caller passes. */
#define FARTHEST 1e6f

enum { MOST_CURVE_PIECES = 256 };

void path_reset(struct path *path, struct transform transform)
{
    path->transform = transform;
    path->point_count = 0;
    path->contour_count = 0;
    path->drawing = false;
}

void path_free(struct path *path)
{
    free(path->points);
    free(path->contours);
    *path = (struct path){0};
}

/* Room for the largest path from the start, so that no frame allocates. */
enum { USUAL_POINTS = 4096, USUAL_CONTOURS = 256 };

static void reserve_points(struct path *path, int count)
{
    if (path->point_count + count > path->point_capacity)
        path->points =
            alloc_grow(path->points, &path->point_capacity,
                       max_int(path->point_count + count, USUAL_POINTS), sizeof(*path->points));
}

static struct contour *begin_contour(struct path *path)
{
    path->contours =
        alloc_grow(path->contours, &path->contour_capacity,
                   max_int(path->contour_count + 1, USUAL_CONTOURS), sizeof(*path->contours));
    path->contours[path->contour_count] = (struct contour){.first = path->point_count};
    path->drawing = true;
    return &path->contours[path->contour_count++];
}

static void add_placed(struct path *path, struct point point)
{
    if (!path->drawing)
        begin_contour(path);
    reserve_points(path, 1);
    path->points[path->point_count++] = point_at(clamp_float(point.x, -FARTHEST, FARTHEST),
                                                 clamp_float(point.y, -FARTHEST, FARTHEST));
    path->contours[path->contour_count - 1].count++;
}

void path_move(struct path *path, float x, float y)
{
    path->drawing = false;
    path_line(path, x, y);
}

void path_line(struct path *path, float x, float y)
{
    add_placed(path, transform_point(path->transform, point_at(x, y)));
}

static int pieces_for(float squared)
{
    return ceil_int(clamp_float(sqrtf(squared), 1, MOST_CURVE_PIECES));
}

static float bend(struct point a, struct point b, struct point c)
{
    return 2 * point_distance(point_lerp(a, c, 0.5f), b);
}

static void add_placed_cubic(struct path *path, const struct point p[4])
{
    float most_bend = max_float(bend(p[0], p[1], p[2]), bend(p[1], p[2], p[3]));
    int pieces = pieces_for(0.75f * most_bend / TOLERANCE);
    for (int i = 1; i < pieces; i++) {
        float t = (float)i / (float)pieces;
        struct point middle = point_lerp(p[1], p[2], t);
        add_placed(path, point_lerp(point_lerp(point_lerp(p[0], p[1], t), middle, t),
                                    point_lerp(middle, point_lerp(p[2], p[3], t), t), t));
    }
    add_placed(path, p[3]);
}

static struct point pen_or(const struct path *path, struct point fallback)
{
    return path->drawing ? path->points[path->point_count - 1] : fallback;
}

void path_quadratic(struct path *path, struct point control, struct point end)
{
    control = transform_point(path->transform, control);
    end = transform_point(path->transform, end);
    struct point start = pen_or(path, control);
    add_placed_cubic(path, (struct point[]){start, point_lerp(start, control, 2.0f / 3),
                                            point_lerp(end, control, 2.0f / 3), end});
}

void path_cubic(struct path *path, struct point first, struct point second, struct point end)
{
    first = transform_point(path->transform, first);
    add_placed_cubic(path, (struct point[]){pen_or(path, first), first,
                                            transform_point(path->transform, second),
                                            transform_point(path->transform, end)});
}

void path_arc(struct path *path, struct point centre, float radius, float from, float to)
{
    float sweep = to - from;
    float placed_radius = fabsf(radius) * transform_scale(path->transform);
    int pieces = pieces_for(sweep * sweep * placed_radius / (8 * TOLERANCE));
    struct transform step = transform_place(point_at(0, 0), 1, sweep / (float)pieces);
    struct point spoke = point_at(radius * cosf(from), radius * sinf(from));
    for (int i = 0; i <= pieces; i++) {
        path_line(path, centre.x + spoke.x, centre.y + spoke.y);
        spoke = transform_point(step, spoke);
    }
}

void path_close(struct path *path)
{
    if (path->drawing)
        path->contours[path->contour_count - 1].closed = true;
    path->drawing = false;
}

void path_circle(struct path *path, struct point centre, float radius)
{
    path->drawing = false;
    path_arc(path, centre, radius, 0, 2 * PI);
    path_close(path);
}

void path_rounded(struct path *path, struct rect rect, float radius)
{
    radius = clamp_float(radius, 0, min_float(rect.w, rect.h) / 2);
    struct rect centres = rect_inset(rect, radius);
    path->drawing = false;
    path_arc(path, point_at(rect_right(centres), centres.y), radius, -PI / 2, 0);
    path_arc(path, point_at(rect_right(centres), rect_bottom(centres)), radius, 0, PI / 2);
    path_arc(path, point_at(centres.x, rect_bottom(centres)), radius, PI / 2, PI);
    path_arc(path, point_at(centres.x, centres.y), radius, PI, 1.5f * PI);
    path_close(path);
}

void path_polyline(struct path *path, const struct point *points, int count)
{
    path->drawing = false;
    for (int i = 0; i < count; i++)
        path_line(path, points[i].x, points[i].y);
}

void path_polygon(struct path *path, const struct point *points, int count)
{
    path_polyline(path, points, count);
    path_close(path);
}

void path_clip(const struct path *path, struct half_plane keep, struct path *out)
{
    path_reset(out, path->transform);
    for (int i = 0; i < path->contour_count; i++) {
        const struct contour *whole = &path->contours[i];
        reserve_points(out, 2 * whole->count);
        struct contour *part = begin_contour(out);
        part->count = polygon_clip(path->points + whole->first, whole->count, keep,
                                   out->points + out->point_count);
        out->point_count += part->count;
        path_close(out);
    }
}
