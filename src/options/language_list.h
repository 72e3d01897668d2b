#pragma once

#include "config/setting.h"
#include "content/languages.h"

/* A struct language_list. */
extern const struct setting_type language_list_setting;
