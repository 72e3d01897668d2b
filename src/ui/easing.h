/* Curves from (0, 0) to (1, 1). Some overshoot on the way. */
#pragma once

typedef float easing(float t);

float ease_linear(float t);
/* CSS's ease-in. */
float ease_in(float t);
float ease_out(float t);
float ease_in_out(float t);
/* Overshoots a little, then settles. */
float ease_out_back(float t);
/* As CSS defines it; x1 and x2 lie between 0 and 1. */
float cubic_bezier(float x1, float y1, float x2, float y2, float t);

/* Rises from 0 to 1 at the middle and falls to exactly 0 again. */
float bump(float t);
/* How far `t` is through the stretch from `from` to `to`, from 0 to 1. */
float progress_within(float t, float from, float to);
