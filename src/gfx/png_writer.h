#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

/* Appends an opaque image as a PNG file. */
bool png_encode(const struct image *image, struct buffer *out);
