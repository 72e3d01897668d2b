/* The setting that names a zone of the system's time zone database. */
#pragma once

#include "config/setting.h"
#include "options/zone_database.h"

/* A struct text_value, spelt as the database spells it or as "UTC+08:00"; empty for the system's
 * own zone. */
extern const struct setting_type time_zone_setting;
