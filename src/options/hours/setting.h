#pragma once

#include "config/setting.h"
#include "content/languages.h"
#include "options/hours/hours.h"

/* A struct hours. */
extern const struct setting_type hours_setting;

/* Reads hours that were left unclear in the kiosk's languages. Returns false if they still are. */
bool hours_settle(struct hours *hours, const struct language_list *languages,
                  struct buffer *message);
