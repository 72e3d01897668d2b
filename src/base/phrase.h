/* Short text that is passed by value, so that nothing is allocated or freed. */
#pragma once

#include "base/util.h"

struct phrase {
    char text[400];
};

/* What does not fit becomes an ellipsis. */
PRINTF_LIKE(1, 2) struct phrase phrase_format(const char *format, ...);

/* After a comma, unless it is the first. */
void phrase_add_item(struct phrase *list, const char *item);
