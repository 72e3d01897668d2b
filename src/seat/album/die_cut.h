/* A picture as a sticker: tilted, with a white edge that follows its shape; or the outline that it
 * leaves in the album. */
#pragma once

#include "ui/scene.h"

/* NULL draws nothing. `tilt` is any number, and chooses an angle. Each size of square makes a
 * sprite, so animate these with the canvas's transform. */
void draw_sticker(struct scene *scene, const struct picture *picture, int tilt, struct rect square);
void draw_sticker_outline(struct scene *scene, const struct picture *picture, int tilt,
                          struct rect square, argb colour);
/* Darker than the page, and a little like `tint`. */
argb outline_colour(const struct scene *scene, argb page, argb tint);
