/* The saved state as text, which docs/saved-state.md describes. */
#pragma once

#include "records/saved.h"

enum { SAVED_FORMAT = 3, LARGEST_SAVED_FILE = 1024 * 1024 };

enum parse_result { SAVED_GOOD, SAVED_DAMAGED, SAVED_NEWER };

void saved_print(const struct saved *saved, struct buffer *out);
/* Reads every format up to this one. `saved` is left empty unless the text is good. */
enum parse_result saved_parse(struct saved *saved, const char *text, size_t size);
