/* Outlines. Points pass through `transform` and curves are flattened as they are added. */
#pragma once

#include "gfx/polygon.h"

struct contour {
    int first, count;
    bool closed;
};

struct path {
    struct transform transform;
    struct point *points;
    int point_count, point_capacity;
    struct contour *contours;
    int contour_count, contour_capacity;
    bool drawing; /* whether the last contour takes more points */
};

/* Empties a path that is {0} or used, keeping its memory. */
void path_reset(struct path *path, struct transform transform);
void path_free(struct path *path);

void path_move(struct path *path, float x, float y);
void path_line(struct path *path, float x, float y);
void path_quadratic(struct path *path, struct point control, struct point end);
void path_cubic(struct path *path, struct point first, struct point second, struct point end);
/* Joins on to the contour being drawn. Angles are radians, clockwise from the x axis. */
void path_arc(struct path *path, struct point centre, float radius, float from, float to);
void path_close(struct path *path);
/* Begins a contour, and leaves it open. */
void path_polyline(struct path *path, const struct point *points, int count);

/* Whole closed contours, clockwise. */
void path_circle(struct path *path, struct point centre, float radius);
void path_rounded(struct path *path, struct rect rect, float radius);
void path_polygon(struct path *path, const struct point *points, int count);

/* Replaces `out` with the part of `path` inside `keep`, which is in transformed coordinates. */
void path_clip(const struct path *path, struct half_plane keep, struct path *out);

/* Replaces `outline` with the shape that a round pen `width` pixels wide leaves along `path`. */
void stroke_outline(const struct path *path, float width, struct path *outline);
