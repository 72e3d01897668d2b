/* The files of the state's folder. A save leaves the old state or the new one, whole. */
#pragma once

#include "records/saved.h"

enum { STATE_FILES = 2 }; /* the current one and the one before */

struct state_search {
    struct saved *found;       /* the latest good state, or NULL */
    int error;                 /* a later one could not be read: an errno value */
    bool newer;                /* a later one is from a newer version */
    bool damaged[STATE_FILES]; /* and not yet set aside */
};

/* With `last_try`, a file that cannot be read counts as damaged, unless it may not be read. */
struct state_search state_files_read(const char *folder, bool last_try);
void state_search_free(struct state_search *search);
/* Logs each damaged file, and renames it if the disk allows. */
void state_files_set_aside(const char *folder, struct state_search *search);
/* First sets aside what could not be before. Returns 0 or an errno value. */
int state_files_write(const char *folder, struct state_search *search, const struct buffer *text);
