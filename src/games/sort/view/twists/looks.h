/* What each twist looks like. Lengths here are in bottle widths, from the bottle's mouth. */
#pragma once

#include "games/sort/view/pose.h"
#include "ui/scene.h"

struct twist_look {
    /* Over the bottle, whose pose the canvas already has. */
    void (*draw)(struct scene *scene, const struct bottle_style *style,
                 const struct bottle_pose *pose);
    /* In a refusal's bubble, which is twice as wide as high: why the twist will not take `colour`,
     * or with -1 why it will not give. Only for a twist that refuses. */
    void (*draw_reason)(struct scene *scene, const struct bottle_style *style,
                        struct bottle_kind kind, int colour, struct rect room);
};

extern const struct twist_look curtain_look, flower_look, short_look, ice_look, sun_look;

/* Where a badge hangs, above the liquid. */
#define SHOULDER_Y 0.56f

static inline float height_in_widths(const struct bottle_style *style)
{
    return style->glass->height / style->glass->width;
}

typedef void art_painter(struct scene *scene, const struct bottle_style *style, int colour);

/* Has `paint` make a sprite of what lies in `box`, and draws it. The sprite may depend on the
 * glass, the theme and that one liquid. */
void draw_art(struct scene *scene, const struct bottle_style *style, art_painter *paint, int colour,
              struct rect box, float opacity);
/* The same for art about its own origin, which is put at `centre`. */
void draw_badge(struct scene *scene, const struct bottle_style *style, art_painter *paint,
                int colour, float radius, struct point centre, float scale, float angle);
/* A disc of the liquid with its symbol, for an art_painter. */
void paint_colour_disc(struct scene *scene, const struct bottle_style *style, int colour,
                       float radius);
/* A corked bottle full of `liquid`, an arrow and an open lock. Returns the middle of the bottle. */
struct point draw_unlocking(struct scene *scene, const struct bottle_style *style, argb liquid,
                            struct rect room);
/* The mist that leaves units as they are uncovered. */
void draw_uncovering(struct scene *scene, const struct bottle_style *style,
                     const struct bottle_pose *pose);
