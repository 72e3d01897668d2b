/* Use by day and game, as a table that Excel opens. */
#pragma once

#include "records/saved.h"

#define REPORT_FILE "usage.csv"

void report_print(const struct saved *saved, const char *kiosk, struct buffer *out);
