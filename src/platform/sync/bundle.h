/* Fetches an image's update from the share, once, and leaves it for the image's update.sh. */
#pragma once

#include "platform/sync/staging.h"

/* Of staging_list's `bundles`, the last by name that is named for the board, or else of all. */
struct outcome bundle_fetch(const struct staging *staging, const char *bundles, const char *board);
