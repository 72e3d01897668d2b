/* The themes and decks of config/, built into the program. */
#pragma once

#include "base/embed.h"

struct builtin_file {
    const char *name; /* its source's, from config/ on: "themes/worlds/rabbit.svg" */
    struct embedded contents;
};

/* The Makefile writes it. The last has no name. */
extern const struct builtin_file builtin_files[];

/* `name` is relative to `folder`, such as "themes/worlds", and may go up with "..". NULL if there
 * is no such file. */
const struct embedded *builtin_file_find(const char *folder, const char *name);
/* What has been painted from them is kept as pixels, so they need not stay resident. */
void builtin_files_release(void);
