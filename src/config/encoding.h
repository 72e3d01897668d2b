#pragma once

#include "base/buffer.h"

/* Appends a text file's bytes as UTF-8 with plain newlines. Returns NULL, or what the file is if it
 * cannot be read as text. Bytes that are not UTF-8 pass through, to be reported with their line. */
const char *decode_text(const char *bytes, size_t size, struct buffer *text);
