/* A bottle's geometry, and where liquid lies in it at any tilt. The origin is the middle of the
 * mouth. An amount of liquid is the number of units that it would show upright. */
#pragma once

#include "gfx/polygon.h"

enum {
    SHOULDER_POINTS = 12,
    HEEL_POINTS = 8,
    OUTLINE_POINTS = 2 * (1 + SHOULDER_POINTS + HEEL_POINTS)
};

/* In widths: the height that is not taken by units, and half the lip's width. */
#define GLASS_HEADROOM 0.92f
#define GLASS_LIP 0.3f
/* A bottle that tipped further would need much more room above the row. */
#define STEEPEST_TILT (PI * 0.53f)

struct glass {
    float width, height; /* outside */
    float wall;          /* from the outside to the liquid */
    float unit;          /* the height of one unit of liquid */
    struct point inside[OUTLINE_POINTS];
};

struct glass glass_make(float width, float unit, int capacity);
/* Clockwise, from the left of the mouth. */
void glass_outline(const struct glass *glass, float inset, struct point points[OUTLINE_POINTS]);
/* The inside, turned about the mouth. */
void glass_tilt(const struct glass *glass, float angle, struct point placed[OUTLINE_POINTS]);
/* What the bottle covers when it is placed so. */
struct rect glass_extent(const struct glass *glass, struct transform place);
/* The y of the surface, upright. */
float glass_level(const struct glass *glass, float amount);
/* The y of the surface where `placed` is the inside, turned and moved but not scaled. */
float glass_level_in(const struct glass *glass, const struct point placed[OUTLINE_POINTS],
                     float amount);
/* The tilt at which this amount just reaches the lip, or the steepest if the shoulder holds it. */
float glass_spill_angle(const struct glass *glass, float amount);
