/* The section [access] of the INI file. */
#pragma once

#include "config/settings.h"

enum switch_count { SWITCHES_AUTO, SWITCHES_ONE, SWITCHES_TWO, SWITCHES_OFF };
enum speech_offer { SPEECH_OFFERED, SPEECH_OFF };

struct access_settings {
    int switches; /* an enum switch_count */
    msec scan_every;
    int first_switch, second_switch; /* as an event's `code`; 0 if it has not been taught */
    int speech;                      /* an enum speech_offer */
};

static inline bool access_is_switch(const struct access_settings *access, int code)
{
    return code != 0 && (code == access->first_switch || code == access->second_switch);
}

extern const struct setting_section access_section;

/* A volume of 0 is the operator's wish for silence. */
bool settings_offer_speech(const struct settings *settings);
