/* Copying between a stick and the kiosk. All that it reports as written is on the disk. */
#pragma once

#include "config/faults.h"

enum { MOST_COPIED_MEGABYTES = 512, MOST_COPIED_FILES = 10000 };

/* What a Save or a Load has to tell. Starts as {0}. */
struct remarks {
    const char *trouble; /* a string's key; NULL while all is well */
    struct faults faults;
};

struct copier {
    struct remarks *remarks;
    bool to_stick;
    int files;
    int64_t bytes;
};

/* Each of these returns false after it has told the trouble. */
bool copier_fail(struct copier *copier, const char *path, int error, bool writing);
/* Only adds up a file or a folder, and refuses one that is past the limits. */
bool copier_measure(struct copier *copier, const char *from);
/* A file or a folder. Links are followed on the kiosk; on a stick they are left out. */
bool copier_copy(struct copier *copier, const char *from, const char *to);
bool copier_write(struct copier *copier, const char *path, const struct buffer *text);
bool copier_make_folder(struct copier *copier, const char *path);
/* The names in a folder, and in all below it. */
bool copier_sync_folders(struct copier *copier, const char *path);
bool copier_sync(struct copier *copier, const char *path);
