#pragma once

#include "gfx/image.h"

/* The orientation, 1 to 8, in an EXIF block that starts at its TIFF header. 1 if it has none. */
int exif_orientation(const uint8_t *bytes, size_t size);
/* Turns and mirrors a picture that was stored with this orientation, so that it is upright. */
void image_make_upright(struct image *image, int orientation);
