/* The screen's backlight, through sysfs. */
#pragma once

#include "base/log.h"
#include "platform/display/backend.h"

#define BACKLIGHT_FOLDER "/sys/class/backlight"

/* Starts as {folder}. */
struct backlight {
    const char *folder;
    struct screen_port port;
    int percent; /* as last asked for; 0 to ask again */
    bool works;
    struct log_once warning;
};

/* From now on, only the backlight of the screen at `port` is set. */
void backlight_follow(struct backlight *backlight, const struct screen_port *port);
/* Returns whether there is a backlight that can be set. It touches sysfs only when `percent`
 * changes. */
bool backlight_set(struct backlight *backlight, int percent);
