/* Settings as the text of an INI file. */
#pragma once

#include "config/settings.h"

/* So that it reads back the same, even if it is a secret. */
void setting_write(const struct setting *setting, const void *value, struct buffer *out);
/* The same for a setting's present value, in a string for g_free. */
char *settings_text(const struct settings *settings, struct setting_id id);
/* Every effective setting, with secrets hidden. */
void settings_print(const struct settings *settings, struct buffer *out);
/* A file to be edited: each setting under its help, secrets left empty, and a setting whose file is
 * missing as a comment. The comments are from the strings of `table`. */
void settings_print_explained(const struct settings *settings, string_finder *find,
                              const void *table, struct buffer *out);
bool settings_agree(const struct settings *a, const struct settings *b, struct setting_id id);
