/* The files of a kiosk's layers on the share, as rclone lists them. */
#pragma once

#include "base/buffer.h"

#include <glib.h>

struct listed_file {
    char *line; /* with its time, size and path */
    char *path;
    int64_t size;
};

struct share_listing {
    char **lines;
    GArray *files;       /* of struct listed_file, in order of their lines */
    GHashTable *by_path; /* to those */
    int64_t bytes;
};

/* It leaves out what is no "TIME;SIZE;PATH", or would lead out of the share. */
struct share_listing share_listing_parse(const char *text);
void share_listing_free(struct share_listing *listing);
/* Equal listings give equal text, in whatever order their lines came. */
void share_listing_print(const struct share_listing *listing, struct buffer *out);
/* Whether it has that file with the same time and size. */
bool share_listing_has(const struct share_listing *listing, const struct listed_file *file);
/* Whether any layer has a kiosk.ini. */
bool share_listing_has_settings(const struct share_listing *listing);
/* The path of a file that only an accident would have emptied or taken away since `old`, or NULL.
 */
const char *share_listing_find_loss(const struct share_listing *listing,
                                    const struct share_listing *old);
