/* One line a message, to stderr. Control characters in a message are escaped. */
#pragma once

#include "base/util.h"

#include <stdbool.h>

/* Starts each line with the priority prefix that the journal reads. */
void log_use_journal_prefix(bool enabled);

PRINTF_LIKE(1, 2) void log_info(const char *format, ...);
PRINTF_LIKE(1, 2) void log_warning(const char *format, ...);
PRINTF_LIKE(1, 2) void log_error(const char *format, ...);

/* A lasting trouble, which is logged when it begins or changes rather than at each retry. */
struct trouble {
    uint64_t message_hash;
};

PRINTF_LIKE(2, 3) void trouble_report(struct trouble *trouble, const char *format, ...);
/* Returns whether there was one. */
bool trouble_clear(struct trouble *trouble);
