/* Copying between a stick and the kiosk. All that it reports as written is on the disk. */
#pragma once

#include "config/faults.h"

#include <glib.h>

enum { MOST_COPIED_MEGABYTES = 512, MOST_COPIED_FILES = 10000 };

/* What a Save or a Load has to tell. Starts as {0}. */
struct remarks {
    const char *trouble; /* a string's key; NULL while all is well */
    struct faults faults;
};

/* Starts as {remarks, to_stick}. */
struct copier {
    struct remarks *remarks;
    bool to_stick;
    GTree *files; /* to be copied: from the name that each is to have, to its path */
    int64_t bytes;
};

/* Each of these returns false after it has told the trouble. */
bool copier_fail(struct copier *copier, const char *path, int error, bool writing);
/* Lists a file, or a folder without its contents, to be copied as `name`. It refuses one that is
 * past the limits. Links are followed on the kiosk; on a stick they are left out. */
bool copier_add(struct copier *copier, const char *path, const char *name);
bool copier_copy_all(struct copier *copier, const char *folder);
bool copier_write(struct copier *copier, const char *path, const struct buffer *text);
/* The names in a folder, and in all below it. */
bool copier_sync_folders(struct copier *copier, const char *path);
bool copier_sync(struct copier *copier, const char *path);

int copier_count(const struct copier *copier);
void copier_free(struct copier *copier);
