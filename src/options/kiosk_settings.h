/* The [kiosk] section of the INI file. */
#pragma once

#include "config/settings.h"
#include "content/languages.h"
#include "options/hours/hours.h"

enum { LONGEST_PIN = 12 };
enum ask_who { ASK_WHO_AUTO, ASK_WHO_YES, ASK_WHO_NO };
enum setup { SETUP_NO, SETUP_ASK };

struct kiosk_settings {
    struct choice_list games; /* indices into all_games */
    msec cycle_every;
    msec idle_timeout; /* 0 is never */
    msec idle_warning;
    msec turn_limit; /* 0 is none */
    struct language_list languages;
    struct language_list staff_language; /* one, or none for the first of those */
    struct hours hours;
    struct text_value time_zone, pin, name;
    int setup;   /* an enum setup */
    int ask_who; /* an enum ask_who */
    bool reduced_motion, journey, twists, passports, coach;
};

extern const struct setting_section kiosk_section;

const char *kiosk_name(const struct kiosk_settings *options);
/* Whether a visit begins with "Who is playing?". */
bool settings_ask_who(const struct settings *settings);
/* As settings_settle, for settings that need not name the languages: then these decide what the
 * hours mean. */
void settings_settle_in(struct settings *settings, const struct language_list *languages);
/* The string tables that the settings name. */
void settings_load_languages(const struct settings *settings, struct languages *languages,
                             struct faults *faults);

static inline bool options_have_twists(const struct kiosk_settings *options)
{
    return options->journey && options->twists;
}
