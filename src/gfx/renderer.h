/* Paints display lists into an image, repainting only the cells whose commands changed. */
#pragma once

#include "gfx/damage.h"
#include "gfx/display_list.h"
#include "gfx/kernels/kernels.h"

struct renderer;

struct renderer *renderer_create(const struct kernels *kernels);
void renderer_destroy(struct renderer *renderer);
/* Makes the next paint a whole one: for a target that does not hold the last list's picture. */
void renderer_forget(struct renderer *renderer);
/* The list was recorded for the target's size. What no command covers becomes transparent. The
 * result lasts until the next call. */
const struct damage *renderer_paint(struct renderer *renderer, const struct display_list *list,
                                    struct image *target);
