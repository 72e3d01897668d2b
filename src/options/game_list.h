/* Games by their names, or by what the screen calls them in a built-in language. */
#pragma once

#include "config/setting.h"

/* A struct choice_list of indices into all_games. */
extern const struct setting_type game_list_setting;

/* The name of the game whose title or tab is `title`, as fold_name has it. Else NULL. */
const char *game_titled(const char *title);
