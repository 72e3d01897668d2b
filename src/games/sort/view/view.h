/* Colour Sort on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/sort/view/motion.h"
#include "games/sort/view/stills.h"

struct sort_view {
    struct sort_layout layout;
    struct sort_motion motion;
    struct stills stills;
    struct colour_list palette; /* the operator's, which replaces the theme's first liquids */
    bool symbols;
};

void sort_view_draw(struct sort_view *view, const struct sort_board *board, struct scene *scene);
void sort_view_draw_icon(struct scene *scene, struct rect square);
void sort_view_draw_level(const struct sort_view *view, int colours, struct scene *scene,
                          struct rect room);
