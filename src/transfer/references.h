/* The files that a theme.ini or a deck.ini names, which need not be in its own folder. */
#pragma once

#include "config/faults.h"

/* Gets the real path of one that exists. */
typedef void reference_visitor(void *context, const char *path, struct place place);

/* `folder` may be anything; only one with such a file has references. */
void references_visit(const char *folder, reference_visitor *visit, void *context);
/* The rest of `path` below `folder`, or NULL if it is not there. Both are real paths. */
const char *file_name_below(const char *path, const char *folder);
