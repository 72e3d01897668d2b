/* Lays the staff's changes over the INI file's settings, and decides which of the two wins. */
#pragma once

#include "options/changes.h"

struct overlay {
    const struct settings *file; /* with no changes */
    struct changes *changes;
    const char *state_folder; /* NULL if the kiosk saves nothing */
    int fresh;                /* how many of the changes were made through it */
    bool is_load;
};

/* Makes a change. `value` is NULL for the default. Its files are those of the latest Load that has
 * them, or else lie beside the INI file. */
void overlay_set(struct overlay *overlay, struct setting_id id, const char *value);
/* The same for a setting of the last Load, whose files no earlier Load may supply. */
void overlay_set_loaded(struct overlay *overlay, struct setting_id id, const char *value);

/* New settings, whose faults include the file's. It removes the changes that the file overrules.
 * What clashes with a fresh change gives way, and `notes` says so. With none, changes give way to
 * the file. */
struct settings *overlay_apply(const struct overlay *overlay, struct faults *notes);
/* As overlay_apply with nothing fresh, and it leaves `changes`, which may be NULL, alone. */
struct settings *settings_with_changes(const struct settings *file, const struct changes *changes,
                                       const char *state_folder);

/* The paths of the files and folders that a setting names, and that exist. */
GPtrArray *settings_list_files(const struct settings *settings, struct setting_id id);
