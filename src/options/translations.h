/* The operator's texts in other languages, such as title.de. */
#pragma once

#include "config/settings.h"
#include "content/languages.h"

/* The text of a prose setting that suits a reader of `language` best. */
const char *settings_text_in(const struct settings *settings, const struct setting_section *section,
                             const char *key, const char *language);
/* Reports each whose code no player could have. */
void settings_check_translations(const struct settings *settings,
                                 const struct language_list *languages, struct faults *faults);
/* Gives each prose setting an empty text for each of the kiosk's languages that it lacks, if there
 * are several, so that a page or a file can offer them. */
void settings_offer_translations(struct settings *settings);
