/* One line a message, to stderr. Control characters in a message are escaped. */
#pragma once

#include "base/util.h"

#include <stdbool.h>

/* Starts each line with the priority prefix that the journal reads. */
void log_use_journal_prefix(bool enabled);
/* `observer`, or NULL, also gets each warning and error, on the thread that logs it, with what it
 * means to the staff, if anything. Call this while no other thread logs. */
void log_observe_warnings(void (*observer)(const char *line, const char *for_staff));

PRINTF_LIKE(1, 2) void log_info(const char *format, ...);
PRINTF_LIKE(1, 2) void log_warning(const char *format, ...);
PRINTF_LIKE(1, 2) void log_error(const char *format, ...);

/* A warning, with a packed message that says it to staff who read no English. */
PRINTF_LIKE(2, 3) void log_trouble(const char *for_staff, const char *format, ...);

/* Trouble that is logged when it first comes or its text changes, rather than at each retry. */
struct log_once {
    uint64_t message_hash;
};

PRINTF_LIKE(3, 4)
void log_once(struct log_once *once, const char *for_staff, const char *format, ...);
/* Returns whether a warning had been logged. */
bool log_once_reset(struct log_once *once);
