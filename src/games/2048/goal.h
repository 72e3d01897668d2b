/* The tile to make, at the end of a trail of the last few before it. */
#pragma once

#include "ui/scene.h"

/* The largest panel for the trail in the middle of `room`; empty if none fits. */
struct rect goal_panel(struct rect room, const struct ui_scale *scale);
/* `target` is a power of two; `reached` is the highest so far, with a fraction while it changes. */
void draw_goal(struct scene *scene, struct rect panel, int target, float reached);
