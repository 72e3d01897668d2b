/* The copy of a kiosk's layers. It is kept, so that only files that have changed are fetched, and
 * replaced whole, so that it is always of a share that was standing still. */
#pragma once

#include "platform/sync/rclone.h"
#include "transfer/layers.h"

#define BUNDLE_RULE "+ /updates/*.raucb\n"

struct staging {
    const char *folder; /* the program's own */
    const struct rclone *rclone;
    const char *address;
    const struct layers *layers;
    msec pause; /* between the two listings */
};

/* Lists the share. It is well if there is something to load. With `bundles`, the same listing also
 * takes in the updates, and puts their lines there. */
struct outcome staging_list(const struct staging *staging, struct buffer *listing,
                            struct buffer *bundles);
/* Sets `offer` to the folder to load, for g_free, unless the listing has the layers' stamp. */
struct outcome staging_fetch(const struct staging *staging, const struct buffer *listing,
                             char **offer);
/* The same for the last copy, without the share. NULL if there is nothing to offer. */
char *staging_last_offer(const struct staging *staging);
