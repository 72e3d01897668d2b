/* The values that the staff menu offers for a setting, worked out from its row of the table. */
#pragma once

#include "config/settings.h"

#include <glib.h>

/* Each as an INI file has it, and once. For a list, they are its items. */
GPtrArray *offers_for(const struct settings *settings, struct setting_id id);
bool setting_is_list(const struct setting *setting);
/* Whether it takes other values too, which must be typed. */
bool setting_takes_typing(const struct setting *setting);
/* By the ending of a file's name, or by what a folder has. The setting must have `files`. */
bool setting_takes_file(const struct setting *setting, const char *path);
