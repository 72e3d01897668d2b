/* An image of each bottle at rest. Unlike a sprite it is painted again in place when the bottle
 * changes, so a move allocates nothing. */
#pragma once

#include "games/sort/view/pose.h"
#include "gfx/ahead/paint_queue.h"
#include "ui/scene.h"

/* Starts as {0}. */
struct stills {
    struct image images[MOST_BOTTLES];
    uint64_t keys[MOST_BOTTLES];
    struct paint_queue *queue;
};

/* They can still be drawn, and are then painted again. */
void stills_free(struct stills *stills);
/* Draws the bottle's contents and front if it is at rest, and returns whether it is. */
bool stills_draw(struct stills *stills, int index, struct scene *scene,
                 const struct bottle_style *style, const struct bottle_pose *pose);
