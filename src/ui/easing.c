#include "ui/easing.h"

#include "base/geometry.h"

float ease_linear(float t)
{
    return t;
}

float ease_in(float t)
{
    return powf(t, 1.7f);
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

float bump(float t)
{
    return t <= 0 || t >= 1 ? 0 : sinf(t * PI);
}

float progress_within(float t, float from, float to)
{
    return clamp_unit((t - from) / (to - from));
}
