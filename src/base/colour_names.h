/* Everyday names for colours. */
#pragma once

#include "base/colour.h"

enum { MOST_NAMED_COLOURS = 16 };

/* Gives each colour the string's key of the nearest name that no nearer colour has taken. */
void colour_names(const argb *colours, int count, const char **names);
