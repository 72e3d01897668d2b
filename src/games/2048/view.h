/* 2048 on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/2048/layout.h"
#include "games/2048/rules.h"
#include "ui/scene.h"

enum { SLIDE_TIME = 100, GROW_TIME = 200, POP_TIME = 140 };

/* Only the last move is shown, so a new one finishes the one before. */
struct tile_view {
    struct tile_layout layout;
    struct slide slide;
    uint64_t spawned;
    msec moved_at;
    enum direction blocked; /* the last move that did nothing */
    msec blocked_at;
    enum direction hint;
    msec hinted_at;        /* NEVER without a hint */
    struct tween progress; /* towards the target, from 0 to 1 */
};

/* `target` is a power of two. */
void tile_view_draw(const struct tile_view *view, const struct tile_grid *grid, int target,
                    struct scene *scene);
void tile_view_draw_icon(struct scene *scene, struct rect square);
argb tile_colour(int power);
argb tile_ink(int power);
