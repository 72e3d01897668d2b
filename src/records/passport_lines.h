/* The lines of the saved state that hold passports. */
#pragma once

#include "records/fields.h"
#include "records/saved.h"

void print_passport(const struct passport *passport, struct buffer *out);
/* These change `saved` only if they understand the whole line. */
bool parse_passport(struct saved *saved, struct fields *fields);
bool parse_map(struct saved *saved, struct fields *fields);
