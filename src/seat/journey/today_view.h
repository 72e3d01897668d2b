/* Today's best visits, each as an animal with its stars. */
#pragma once

#include "records/today.h"
#include "ui/scene.h"

/* A table. The row of `own` is lit, and is added below the others if it is not among them. */
void today_draw_panel(const struct today *today, struct ranked_visit own, struct rect room,
                      struct scene *scene);
/* One row, with as many as fit. `along` places it in `room`, from -1 to 1. */
void today_draw_strip(const struct today *today, struct rect room, float along,
                      struct scene *scene);
