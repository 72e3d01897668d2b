/* Follows the machine's wall clock, and judges whether anything has set it. */
#pragma once

#include "kiosk/calendar.h"

struct wall_watch {
    struct wall_clock clock;
    const char *root;
    const char *marker; /* a file that outlives a restart but not a reboot, or NULL */
    msec checked_at;
};

/* `root` is "" but in tests, which bring their own /sys and /run. NULL takes the clock on trust. */
struct wall_watch wall_watch_start(const char *root, const char *marker, msec now);
/* Returns whether `watch->clock` changed. */
bool wall_watch_update(struct wall_watch *watch, msec now);
