/* What an operator has put in a folder. */
#pragma once

#include "base/buffer.h"

#include <dirent.h>
#include <sys/stat.h>

enum { DEEPEST_FOLDER = 12 };

struct folder_item {
    const char *path;
    const char *inside; /* the end of `path`, below where the walk began; empty for that itself */
    struct stat status;
};

enum walk_step { WALK_ON, WALK_PAST /* this folder's contents */, WALK_STOP };
typedef enum walk_step folder_visitor(void *context, const struct folder_item *item);

/* For scandir: leaves out what Windows and macOS scatter in folders. */
int folder_entry_is_wanted(const struct dirent *entry);
bool folder_is_readable(const char *path, struct buffer *error);
/* Visits `path` and all that is wanted in it, in order of name, and a folder before its contents.
 * Returns 0 or an errno value: ELOOP below DEEPEST_FOLDER, and ECANCELED after WALK_STOP. */
int folder_walk(const char *path, bool follow_links, folder_visitor *visit, void *context);
/* The same with nothing left out, and no link followed. */
int folder_walk_all(const char *path, folder_visitor *visit, void *context);
/* As rm -rf. */
void folder_remove(const char *path);
