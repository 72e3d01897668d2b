/* The wooden shelf under a row of bottles, and what they cast on it. */
#pragma once

#include "games/sort/view/pose.h"
#include "ui/scene.h"

void draw_shelf(struct scene *scene, const struct bottle_style *style, struct rect rect);
/* `home` is where the bottle's mouth is when it stands. */
void draw_bottle_shadow(struct scene *scene, const struct bottle_style *style,
                        const struct bottle_pose *pose, struct point home);
