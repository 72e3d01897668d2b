#include "ui/easing.h"

#include "base/geometry.h"

float ease_linear(float t)
{
    return t;
}

float ease_in(float t)
{
    return cubic_bezier(0.42f, 0, 1, 1, t);
}

float ease_out(float t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

float ease_in_out(float t)
{
    return t * t * (3 - 2 * t);
}

float ease_out_back(float t)
{
    float rest = t - 1;
    return t <= 0 ? 0 : 1 + rest * rest * (2.7f * rest + 1.7f);
}

static float bezier_axis(float first, float second, float s)
{
    return 3 * (1 - s) * s * ((1 - s) * first + s * second) + s * s * s;
}

float cubic_bezier(float x1, float y1, float x2, float y2, float t)
{
    if (t <= 0 || t >= 1)
        return clamp_unit(t);
    /* Bisection, because Newton's method stalls where the curve starts vertically. */
    float low = 0;
    float high = 1;
    for (int i = 0; i < 18; i++) {
        float middle = (low + high) / 2;
        if (bezier_axis(x1, x2, middle) < t)
            low = middle;
        else
            high = middle;
    }
    return bezier_axis(y1, y2, (low + high) / 2);
}

float bump(float t)
{
    return t <= 0 || t >= 1 ? 0 : sinf(t * PI);
}

float progress_within(float t, float from, float to)
{
    return clamp_unit((t - from) / (to - from));
}
