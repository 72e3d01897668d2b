/* A bottle's geometry, and where liquid lies in it at any tilt. The origin is the middle of the
 * mouth. An amount of liquid is the number of units that it would show upright. */
#pragma once

#include "gfx/polygon.h"

enum { BOWL_POINTS = 25, INSIDE_POINTS = BOWL_POINTS + 2 };

struct glass {
    float width, height; /* outside */
    float wall;          /* from the outside to the liquid */
    float unit;          /* the height of one unit of liquid */
    struct point inside[INSIDE_POINTS];
};

/* The height of a bottle, in widths, that is not taken by units. */
#define GLASS_HEADROOM 0.52f

struct glass glass_make(float width, float unit, int capacity);
/* The y of the surface, upright. */
float glass_level(const struct glass *glass, float amount);
/* The y of the surface where `placed` is the inside, turned and moved but not scaled. */
float glass_level_in(const struct glass *glass, const struct point placed[INSIDE_POINTS],
                     float amount);
/* The tilt at which this amount just reaches the lip. */
float glass_spill_angle(const struct glass *glass, float amount);
