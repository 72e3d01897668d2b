/* Celebrations. Each is a pure function of the time since it began, and ends by itself. */
#pragma once

#include "ui/scene.h"

enum { CONFETTI_TIME = 3200 };

void draw_confetti(struct scene *scene, msec since);
/* A ring of sparks that flies out to `radius`. */
void draw_sparks(struct scene *scene, struct point centre, float radius, argb colour, msec since);
