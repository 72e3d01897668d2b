/* What the menu calls a section, a setting and a value. One that the strings lack goes by its name
 * in the INI file. */
#pragma once

#include "staff/menu.h"

struct phrase section_word(const struct menu *menu, int section);
struct phrase setting_word(const struct menu *menu, struct setting_id id);
struct phrase help_text(const struct menu *menu, struct setting_id id);
/* `value` is as an INI file has it. */
struct phrase value_word(const struct menu *menu, struct setting_id id, const char *value);
struct phrase present_value_word(const struct menu *menu, const struct settings *settings,
                                 struct setting_id id);
/* Such as "Mon–Fri", for a bit a day. */
struct phrase days_word(const struct menu *menu, int days);
