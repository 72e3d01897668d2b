/* The files and folders that settings name. */
#pragma once

#include "config/settings.h"

#include <glib.h>

/* The INI file to which the paths of this setting are relative. */
const char *settings_home(const struct settings *settings, struct setting_id id);
/* Each INI file beside which a setting may find its files: the last Load's first, the kiosk's last.
 */
GPtrArray *settings_list_homes(const struct settings *settings);
/* Whether the setting names a file or a folder that is not there. */
bool settings_lack_file(const struct settings *settings, struct setting_id id);
/* Appends the path that a text setting names, or nothing if it is empty. */
void settings_add_path(const struct settings *settings, const struct setting_section *section,
                       const char *key, struct buffer *path);
/* Reports a fault if the file that a text setting names fails `is_usable`, which says why. */
void settings_check_file(const struct settings *settings, const struct setting_section *section,
                         const char *key, bool (*is_usable)(const char *path, struct buffer *error),
                         struct faults *faults);
