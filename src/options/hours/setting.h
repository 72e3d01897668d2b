#pragma once

#include "config/setting.h"

/* A struct hours. */
extern const struct setting_type hours_setting;
