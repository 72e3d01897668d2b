/* A change of the whole screen that rises from the bottom with a soft edge. Each frame repaints
 * only the rows under the edge, where a fade would repaint all. With reduced motion it is a fade.
 */
#pragma once

#include "ui/scene.h"

/* Draws over the whole screen. `amount` is from 0, before the edge has come, to 1 after it. */
typedef void wipe_layer(struct scene *scene, float amount, const void *context);

/* Whole rows of cells, or all the screen for a fade. Above them the amount is 0, and below them 1.
 * Only `top` changes. */
struct wipe_edge {
    int top, height;
};

struct wipe_edge wipe_edge(const struct scene *scene, float progress);
void draw_wipe(struct scene *scene, float progress, wipe_layer *layer, const void *context);
