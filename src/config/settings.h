/* The values of a list of sections: defaults, then a file, then overrides. A setting with a fault
 * has its default. */
#pragma once

#include "config/setting.h"

enum { MOST_SECTIONS = 20, MOST_ROWS = 16 };

struct section_values {
    const struct setting_section *section;
    void *values;
    struct place set_at[MOST_ROWS]; /* no source for a default */
};

struct settings {
    struct section_values sections[MOST_SECTIONS];
    int section_count;
    char *path; /* of the file; paths in settings are relative to it */
    struct faults faults;
    const struct settings *base; /* optional: it has the defaults, and the same sections */
    /* Optional. The section that a heading means, where it is not a name; else NULL. */
    const char *(*section_titled)(const char *heading);
};

struct settings *settings_create(const char *path);
void settings_destroy(struct settings *settings);
void settings_add_section(struct settings *settings, const struct setting_section *section);

void settings_read_file(struct settings *settings, bool must_exist);
void settings_read_text(struct settings *settings, const char *bytes, size_t size);
/* "SECTION.KEY=VALUE" */
void settings_override(struct settings *settings, const char *assignment);
/* Runs each section's check. Call it last. */
void settings_check(struct settings *settings);

const void *settings_values(const struct settings *settings, const struct setting_section *section);
/* Whether the file or an override names the key, even with a fault. */
bool settings_is_set(const struct settings *settings, const struct setting_section *section,
                     const char *key);
/* Where a key got its value, for faults that show only when the value is used. */
struct place settings_place(const struct settings *settings, const struct setting_section *section,
                            const char *key);

/* Reports that the file which a text setting names cannot be used. */
void settings_refuse_file(const struct settings *settings, const struct setting_section *section,
                          const char *key, const char *cause, struct faults *faults);
/* Reports a fault if the file that a text setting names fails `is_usable`, which says why. */
void settings_check_file(const struct settings *settings, const struct setting_section *section,
                         const char *key, bool (*is_usable)(const char *path, struct buffer *error),
                         struct faults *faults);

/* Every effective setting, as INI. */
void settings_print(const struct settings *settings, struct buffer *out);
void setting_describe(const struct setting *setting, struct buffer *out);
