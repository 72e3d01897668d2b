/* Fetches an image's update from the share, once, and leaves it for the image's update.sh. */
#pragma once

#include "platform/sync/staging.h"

#define BUNDLE_RULE "+ /updates/*.raucb\n"

/* Moves the lines that BUNDLE_RULE has brought out of a listing. */
void bundle_take_lines(struct buffer *lines, struct buffer *bundles);
/* Of those lines, the last by name that is named for the board, or else the last of all. */
struct outcome bundle_fetch(const struct staging *staging, const char *bundles, const char *board);
