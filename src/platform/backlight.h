/* The screen's backlight, through sysfs. */
#pragma once

#include "base/log.h"

#define BACKLIGHT_FOLDER "/sys/class/backlight"

/* Starts as {folder}. */
struct backlight {
    const char *folder;
    int percent; /* as last asked for; 0 to ask again */
    bool works;
    struct log_once warning;
};

/* Returns whether there is a backlight that can be set. It touches sysfs only when `percent`
 * changes. */
bool backlight_set(struct backlight *backlight, int percent);
