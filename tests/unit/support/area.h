#pragma once

#include "gfx/polygon.h"

static inline float polygon_area(const struct point *points, int count)
{
    float twice = 0;
    for (int i = 2; i < count; i++)
        twice += (points[i - 1].x - points[0].x) * (points[i].y - points[0].y) -
                 (points[i].x - points[0].x) * (points[i - 1].y - points[0].y);
    return fabsf(twice) / 2;
}
