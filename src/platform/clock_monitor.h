/* Follows the machine's wall clock, and judges whether anything has set it. */
#pragma once

#include "options/calendar.h"

struct clock_monitor {
    struct wall_clock clock;
    const char *root;
    const char *marker; /* a file that outlives a restart but not a reboot, or NULL */
    msec checked_at;
};

/* `root` is "" but in tests, which bring their own /sys and /run. NULL takes the clock on trust. */
struct clock_monitor clock_monitor_start(const char *root, const char *marker, msec now);
/* Returns whether `monitor->clock` changed. */
bool clock_monitor_update(struct clock_monitor *monitor, msec now);
