/* The values of a list of sections: defaults, then a file, then overrides. A setting with a fault
 * has its default. */
#pragma once

#include "base/phrase.h"
#include "config/setting.h"

enum { MOST_SECTIONS = 32, LONGEST_LANGUAGE_CODE = 15 };

/* How a row got its value, beyond the place. */
struct origin {
    bool changed;     /* by settings_change */
    bool refused;     /* what was written has a fault, so it has its default */
    const char *home; /* optional, interned: an INI file beside which its paths are tried first */
};

/* A prose setting's text in one language, as in title.de. */
struct translation {
    int row;
    char language[LONGEST_LANGUAGE_CODE + 1];
    struct text_value value;
    struct place set_at;
    struct origin origin;
};

struct section_values {
    const struct setting_section *section;
    void *values;
    struct place *set_at; /* by row; no source for a default */
    struct origin *origins;
    struct translation *translations;
    int translation_count;
};

/* Indices, which hold for all settings with the same sections. */
struct setting_id {
    int section, row;
    char language[LONGEST_LANGUAGE_CODE + 1]; /* of a translation, in lower case; else empty */
};

struct settings {
    struct section_values sections[MOST_SECTIONS];
    int section_count;
    char *path;              /* of the file; paths in settings are relative to it */
    const char *loaded_path; /* optional, interned: the INI file of the last Load */
    struct faults faults;
    const struct settings *base; /* optional: it has the defaults, and the same sections */
    /* Optional. The section that a heading means, where it is not a name; else NULL. */
    const char *(*section_titled)(const char *heading);
};

struct settings *settings_create(const char *path);
/* The values and their places, with no faults. */
struct settings *settings_copy(const struct settings *settings);
void settings_destroy(struct settings *settings);
void settings_add_section(struct settings *settings, const struct setting_section *section);

/* Finishes the values that depend on others. Call it, or settings_check, after all the reading. */
void settings_settle(struct settings *settings);
/* The same, and it reports the values that clash, and gives them their defaults. */
void settings_check(struct settings *settings);
/* Reports the files that are named and cannot be used. It opens them, so it may be slow. */
void settings_check_files(struct settings *settings);

const void *settings_values(const struct settings *settings, const struct setting_section *section);
/* Whether the file or an override names the key, even with a fault. */
bool settings_is_set(const struct settings *settings, const struct setting_section *section,
                     const char *key);
/* Where a key got its value, for faults that show only when the value is used. */
struct place settings_place(const struct settings *settings, const struct setting_section *section,
                            const char *key);

/* Steps through all of them, and the translations after each. Start `id` at BEFORE_FIRST_SETTING.
 */
#define BEFORE_FIRST_SETTING ((struct setting_id){.row = -1})
bool settings_next(const struct settings *settings, struct setting_id *id);
/* `name` is like "kiosk.games" or "brand.title.de". A translation that the settings lack is empty.
 */
bool settings_find(const struct settings *settings, const char *name, struct setting_id *id);
struct setting_id settings_id(const struct settings *settings,
                              const struct setting_section *section, const char *key);
struct setting_id setting_in(struct setting_id id, const char *language);
/* Like "games" or "title.de". */
struct phrase settings_key(const struct settings *settings, struct setting_id id);
struct phrase settings_name(const struct settings *settings, struct setting_id id);
const struct setting *settings_row(const struct settings *settings, struct setting_id id);
struct place settings_set_at(const struct settings *settings, struct setting_id id);
const struct origin *settings_origin(const struct settings *settings, struct setting_id id);
const void *settings_value(const struct settings *settings, struct setting_id id);
/* Whether `text` would be a good value, beside the others of its section. If so it fills `value`.
 */
bool settings_accept(const struct settings *settings, struct setting_id id, const char *text,
                     void *value);

/* Where the parts of a setting are kept, until another translation is added. */
struct setting_entry {
    void *value;
    struct place *set_at;
    struct origin *origin;
};

/* Adds a translation that is not there yet. */
struct setting_entry settings_entry(struct settings *settings, struct setting_id id);

/* For reading.c. The first two give -1 for an unknown name. */
int settings_find_section(const struct settings *settings, const char *name);
int section_find_row(const struct setting_section *section, const char *key);
/* Sets the row and the language of `id`, within its section. */
bool settings_find_key(const struct settings *settings, const char *key, struct setting_id *id);
void *section_value(const struct section_values *section, int row);
void settings_use_default(struct settings *settings, struct section_values *section, int row);
