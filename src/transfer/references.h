/* The files that a theme.ini or a deck.ini names, which need not be in its own folder. */
#pragma once

#include "config/faults.h"

/* Gets the real path of one that exists. */
typedef void reference_visitor(void *context, const char *path, struct place place);

/* `folder` may be anything; only one with such a file has references. */
void references_visit(const char *folder, reference_visitor *visit, void *context);
