/* The string tables of the configured languages: built in, or files beside the INI file. */
#pragma once

#include "kiosk/settings.h"

/* Starts as {0}, and must not move once loaded. */
struct languages {
    struct strings english;
    struct strings tables[MOST_LANGUAGES];
    struct language_list list; /* those that have a table; never empty */
};

extern const struct setting_type language_list_setting;

void languages_load(struct languages *languages, const struct settings *settings,
                    struct faults *faults);
void languages_free(struct languages *languages);
void languages_check_files(const struct settings *settings, struct faults *faults);
/* Its place in the list, or -1. */
int languages_find(const struct languages *languages, const char *code);
