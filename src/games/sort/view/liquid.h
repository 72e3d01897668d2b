/* The liquid in a bottle, level at any tilt, with its symbols. */
#pragma once

#include "games/sort/view/pose.h"
#include "ui/scene.h"

void draw_liquid(struct scene *scene, const struct bottle_style *style,
                 const struct bottle_pose *pose);
