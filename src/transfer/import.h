/* Load: copies a folder's settings, and the files that they name, into the state's folder, and
 * checks the copy. Nothing is changed until the kiosk's configuration takes it up. */
#pragma once

#include "kiosk/kiosk.h"
#include "transfer/copy.h"
#include "transfer/layers.h"

/* All that it needs of the kiosk, so that it can run on another thread. */
struct import {
    const char *state_folder; /* NULL if the kiosk saves nothing */
    struct changes in_use;
    int64_t id;
    struct screen_size size;
    struct language_list languages;
    const struct decoder *decoder;
    struct layers layers; /* {0} for a plain folder */

    struct load *load;
};

/* Appends a line for each folder in `root` that has settings, and an empty one for `root` itself.
 */
void import_list(const char *root, struct buffer *lines, struct remarks *remarks);

/* The same for each file or folder on it that a setting could name. */
void import_list_files(const char *root, struct setting_id id, struct buffer *lines,
                       struct remarks *remarks);

struct import import_begin(const struct kiosk *kiosk);
/* `old_state` is optional: a state's folder, to take the records from. */
bool import_copy(struct import *import, const char *folder, const char *old_state,
                 struct remarks *remarks);
/* The same as for a folder whose settings gave only this one, and named `name`. */
bool import_copy_file(struct import *import, const char *root, const char *name,
                      struct setting_id id, struct remarks *remarks);
/* It needs the stick no more. If this passes, `load` is for configuration_load. */
bool import_check(struct import *import, struct remarks *remarks);
/* After trouble, it removes the copy too. */
void import_end(struct import *import, const struct remarks *remarks);
