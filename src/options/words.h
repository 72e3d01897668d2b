/* Settings and their faults in the staff's words, for the menu and the web page. What the strings
 * lack goes by its name in the INI file. */
#pragma once

#include "config/settings.h"
#include "text/strings.h"

struct wording {
    const struct strings *strings;
    const struct settings *settings;
};

struct phrase section_word(const struct wording *wording, int section);
struct phrase setting_word(const struct wording *wording, struct setting_id id);
struct phrase help_text(const struct wording *wording, struct setting_id id);
/* `value` is as an INI file has it. */
struct phrase value_word(const struct wording *wording, struct setting_id id, const char *value);
struct phrase present_value_word(const struct wording *wording, const struct settings *settings,
                                 struct setting_id id);

/* Packed messages, for g_free. Files go by their names on the operator's drive. */
char *fault_message(const struct wording *wording, const char *packed);
/* The same for a line of a list of faults. */
char *fault_text(const struct wording *wording, const char *line);
