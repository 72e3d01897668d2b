/* Colour Sort on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/sort/view/motion.h"
#include "games/sort/view/stills.h"

struct sort_view {
    struct sort_layout layout;
    struct sort_motion motion;
    struct stills stills;
    struct colour_list palette; /* the operator's, which replaces the theme's first liquids */
    bool symbols, is_showpiece;
};

/* The theme's, with the operator's palette in place of the first. */
struct colour_list sort_view_liquids(const struct sort_view *view, const struct bottles_look *look);
void sort_view_draw(struct sort_view *view, const struct sort_board *board, struct scene *scene);
void sort_view_draw_icon(struct scene *scene, struct rect square);
void sort_view_draw_level(const struct sort_view *view, int colours, struct scene *scene,
                          struct rect room);
