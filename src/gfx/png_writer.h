#pragma once

#include "base/buffer.h"
#include "gfx/image.h"

/* Writes an opaque image as a PNG file. */
bool png_save(const struct image *image, const char *path, struct buffer *error);
