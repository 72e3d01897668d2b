/* The files and folders that settings name. */
#pragma once

#include "config/settings.h"

/* The INI file to which the paths of this setting are relative. */
const char *settings_home(const struct settings *settings, struct setting_id id);
/* Appends the path that a text setting names, or nothing if it is empty. */
void settings_add_path(const struct settings *settings, const struct setting_section *section,
                       const char *key, struct buffer *path);
/* Reports a fault if the file that a text setting names fails `is_usable`, which says why. */
void settings_check_file(const struct settings *settings, const struct setting_section *section,
                         const char *key, bool (*is_usable)(const char *path, struct buffer *error),
                         struct faults *faults);
