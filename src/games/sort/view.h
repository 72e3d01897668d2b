/* Colour Sort on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/sort/bottle.h"
#include "games/sort/layout.h"
#include "games/sort/pour_animation.h"
#include "ui/scene.h"

struct sort_view {
    struct sort_layout layout;
    struct bottle_style style;
    struct pour_animations animations;
    struct tween lifts[MOST_BOTTLES];
    msec shaken_at[MOST_BOTTLES];
    msec dealt_at;
    msec won_at;    /* NEVER until then */
    msec hinted_at; /* NEVER without a hint */
    struct pour hint;
};

/* Stops everything that moves. Bottles drop in from `dealt_at`. */
void sort_view_reset(struct sort_view *view, msec dealt_at);
/* When the liquid of the last pour has arrived and the bottle is back. */
msec sort_view_at_rest(const struct sort_view *view);
void sort_view_draw(const struct sort_view *view, const struct sort_board *board,
                    struct scene *scene);
void sort_view_draw_icon(struct scene *scene, struct rect square);
