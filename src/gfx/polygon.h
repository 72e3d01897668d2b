#pragma once

#include "base/geometry.h"

/* The points p with normal · p >= offset. */
struct half_plane {
    struct point normal;
    float offset;
};

/* Writes the part of a closed polygon inside `keep` and returns its number of points: at most
 * 2 × `count`, or `count` + 1 if the polygon is convex. */
int polygon_clip(const struct point *points, int count, struct half_plane keep, struct point *out);
/* The smallest rectangle around at least one point. */
struct rect polygon_extent(const struct point *points, int count);
