#pragma once

#include <stdbool.h>

enum { MOST_STRAYS_NAMED = 20 };

/* Whether a file in a folder of slides or cards is meant as a picture: by its ending, or else by
 * its first bytes. It decodes nothing. */
bool file_is_picture(const char *path);
