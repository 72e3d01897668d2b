/* A number that rolls to each new value. */
#pragma once

#include "ui/scene.h"

/* Starts as {0}. */
struct roller {
    char text[24], previous[24];
    msec changed_at;
};

void roller_set(struct roller *roller, const char *text, msec now, bool roll);
void draw_roller(struct scene *scene, const struct roller *roller, struct rect room, float size,
                 argb colour);
