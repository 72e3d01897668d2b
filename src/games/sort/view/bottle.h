/* Draws one bottle. What falls into it goes between its contents and its front. */
#pragma once

#include "games/sort/view/liquid.h"

/* What a standing bottle and its cork cover, in whole pixels from its mouth. */
struct rect bottle_bounds(const struct glass *glass);
/* What marks the bottles of a hint. */
argb hint_colour(const struct scene *scene);
void draw_bottle_glow(struct scene *scene, const struct bottle_style *style,
                      const struct bottle_pose *pose);
void draw_bottle_contents(struct scene *scene, const struct bottle_style *style,
                          const struct bottle_pose *pose);
void draw_bottle_front(struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose);
