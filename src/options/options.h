/* The [kiosk] section of the INI file, and loading the whole file. */
#pragma once

#include "config/settings.h"
#include "content/languages.h"
#include "options/hours/hours.h"

#define SETTINGS_FILE "kiosk.ini"
#define DEFAULT_CONFIG_PATH "/etc/puzzle-kiosk/" SETTINGS_FILE

enum { LONGEST_PIN = 12 };
enum setup { SETUP_NO, SETUP_ASK };

struct kiosk_settings {
    struct choice_list games; /* indices into all_games */
    msec cycle_every;
    msec idle_timeout; /* 0 is never */
    msec idle_warning;
    msec turn_limit; /* 0 is none */
    struct language_list languages;
    struct hours hours;
    struct text_value time_zone, pin, name;
    int setup; /* an enum setup */
    bool reduced_motion, journey, coach;
};

extern const struct setting_section kiosk_section;

const char *kiosk_name(const struct kiosk_settings *options);

/* Where settings come from, at the start and at each reload. */
struct settings_source {
    const char *path; /* NULL for the default file, which need not exist */
    const char **overrides;
    int override_count;
    int most_faults_logged;
};

/* Every section, with its defaults. */
struct settings *settings_with_defaults(const char *path);
/* Always gives usable settings; their `faults`, which it logs, say what was wrong. */
struct settings *settings_load(const struct settings_source *source);
/* The string tables that the settings name. */
void settings_load_languages(const struct settings *settings, struct languages *languages,
                             struct faults *faults);
