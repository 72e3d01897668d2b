/* The latest warnings, for the staff menu. The service may not read the journal. */
#pragma once

#include "base/buffer.h"
#include "options/calendar.h"

/* Left by whatever prepares the machine, such as the disk image's check of its partitions. */
#define BOOT_WARNINGS "/run/puzzle-kiosk.warnings"

/* From now on, warnings and errors are kept as they are logged, on any thread. Logs each line of
 * `boot_warnings` as one. `runtime_folder`, which may be NULL, lasts over a restart of the service,
 * and shows whether the last run ended well. */
void warnings_start(const char *boot_warnings, const char *runtime_folder);
void warnings_stop(void);
/* A line each with its local time, the latest first. What it means to the staff follows a tab. */
void warnings_list(const struct calendar *calendar, struct buffer *lines);
