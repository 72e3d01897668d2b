/* Gives settings the values that the operator wrote, and explains what is wrong with them. */
#pragma once

#include "config/settings.h"

void settings_read_file(struct settings *settings, bool must_exist);
/* One more file, whose values take the place of those before. `path` must last. */
void settings_read_over(struct settings *settings, const char *path);
void settings_read_text(struct settings *settings, const char *bytes, size_t size);

/* A value as the file has it, right or wrong. */
struct written_value {
    const char *name; /* like "kiosk.games" */
    const char *text;
    const char *comment; /* that follows it on its line, or NULL */
    int first_line, last_line;
};
typedef void written_visitor(void *context, const struct written_value *value);
/* As settings_read_file, and tells of each value. */
void settings_visit_written(struct settings *settings, written_visitor *visit, void *context);

/* "SECTION.KEY=VALUE". `source` names it in faults, and must last. */
void settings_override(struct settings *settings, const char *source, const char *assignment);
/* The same for a value as an INI file has it, or NULL for the default. */
void settings_change(struct settings *settings, const char *source, struct setting_id id,
                     const char *value);

/* Reports that the file which a text setting names cannot be used. */
void settings_refuse_file(const struct settings *settings, const struct setting_section *section,
                          const char *key, const char *cause, struct faults *faults);
