/* Settings that were changed on the screen, by `set` or by a Load. Each outranks the INI file for
 * as long as that says what it said then, and the files that it names there stay the same. */
#pragma once

#include "config/settings.h"

#include <glib.h>

/* Where their faults are said to be. */
#define CHANGES_SOURCE "staff menu"

enum { MOST_CHANGES = MOST_SECTIONS * MOST_ROWS };

struct change {
    char name[48];    /* "kiosk.games" */
    char in_file[17]; /* a hash of what the INI file said */
    char *value;      /* as an INI file has it; NULL for the default */
};

/* Starts as {0}. */
struct changes {
    struct change *items;
    int count, capacity;
    int loaded; /* the number of the folder that the last Load made, or 0 */
};

struct changes changes_copy(const struct changes *changes);
void changes_free(struct changes *changes);
/* NULL if there is none. */
const struct change *changes_find(const struct changes *changes, const char *name);
/* Copies it, in place of any of the same name. */
void changes_put(struct changes *changes, const struct change *change);
void changes_remove(struct changes *changes, const char *name);

/* Here and below, `file` has the settings with no changes. */
void changes_set(struct changes *changes, const struct settings *file, struct setting_id id,
                 const char *value);
/* Returns whether there were any. */
bool changes_drop_overruled(struct changes *changes, const struct settings *file);
/* New settings, checked, whose faults include the file's. It logs the others. `state_folder` may be
 * NULL. */
struct settings *changes_apply(const struct changes *changes, const struct settings *file,
                               const char *state_folder);

/* The folder that a Load with this number keeps its files in, for g_free. */
char *loaded_folder(const char *state_folder, int number);
/* The paths of the files and folders that a setting brings in, and that exist. */
GPtrArray *settings_list_files(const struct settings *settings, struct setting_id id);
