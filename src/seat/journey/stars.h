/* A count of stars, and the stars that fly into it. */
#pragma once

#include "ui/scene.h"

/* A star and a number. Returns the star's centre. */
struct point draw_star_count(struct scene *scene, int stars, struct rect room, argb ink);
/* In a row, of which the first `earned` are gold. */
void draw_three_stars(struct scene *scene, int earned, struct rect room);
bool star_has_arrived(struct scene *scene, msec leaves_at);
void draw_flying_star(struct scene *scene, struct point from, struct point to, float radius,
                      msec leaves_at);
