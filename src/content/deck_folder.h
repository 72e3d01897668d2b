/* The files that list a folder's pairs: deck.csv, or else deck.ini, which alone has the back. */
#pragma once

#include "content/deck_file.h"

struct deck_folder {
    char *ini, *sheet;  /* their paths, or NULL */
    const char *source; /* the one that has the pairs, if there are any */
    struct deck_file file;
};

bool deck_folder_has_list(const char *folder);
/* Never NULL. */
struct deck_folder *deck_folder_read(const char *folder, struct faults *faults);
void deck_folder_destroy(struct deck_folder *folder);
/* Whether `path` is one of its two files. */
bool deck_folder_is_list(const struct deck_folder *folder, const char *path);
