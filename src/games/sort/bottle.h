/* Draws one bottle. What falls into it goes between its contents and its front. */
#pragma once

#include "games/sort/liquid.h"

void draw_bottle_glow(struct scene *scene, const struct bottle_style *style,
                      const struct bottle_pose *pose);
void draw_bottle_contents(struct scene *scene, const struct bottle_style *style,
                          const struct bottle_pose *pose);
void draw_bottle_front(struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose);
