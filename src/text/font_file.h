/* The operator's font file: TrueType, OpenType, a collection or WOFF. */
#pragma once

#include "base/buffer.h"

/* Puts the font into `tables`, unpacked. On failure it explains. */
bool font_file_read(const char *path, struct buffer *tables, struct buffer *error);
bool font_file_is_usable(const char *path, struct buffer *error);
