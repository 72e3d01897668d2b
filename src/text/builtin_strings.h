/* The string tables that are built into the program. */
#pragma once

#include "base/embed.h"

struct builtin_strings {
    const char *code;
    struct embedded file;
};

/* English comes first. NULL past the last. */
const struct builtin_strings *builtin_strings_at(int index);
/* The table for a language in any region, such as pt for "pt-br". NULL if there is none. */
const struct builtin_strings *builtin_strings_for(const char *code);
