/* The whole INI file, with all its sections. */
#pragma once

#include "options/kiosk_settings.h"

#define SETTINGS_FILE "kiosk.ini"
#define DEFAULT_CONFIG_PATH "/etc/puzzle-kiosk/" SETTINGS_FILE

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
