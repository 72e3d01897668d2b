/* Changes one value of an INI file, and leaves its other lines as they are. A file in UTF-16
 * becomes UTF-8. Both functions return false for a file that is no text or cannot be written. */
#pragma once

#include "config/settings.h"

/* `settings` has the defaults and the file's path, and is read into. `name` is like "kiosk.games",
 * and `value` is as typed, with no quotes. */
bool settings_edit_file(struct settings *settings, const char *name, const char *value);
/* For a file whose values have a line each, and no comment after them. `section` and `key` are
 * folded. An empty value removes the key, and no key removes the section. */
bool ini_edit_file(const char *path, const char *section, const char *key, const char *value);
