/* The liquid between the bottles of a pour, and its splash and bubbles. */
#pragma once

#include "games/sort/view/flight.h"
#include "ui/scene.h"

void draw_stream(struct scene *scene, const struct bottle_style *style,
                 const struct sort_layout *layout, const struct pour_animation *animation,
                 const struct bottle_pose *target);
