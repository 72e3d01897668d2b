/* Use by day and game, as a table that Excel opens. */
#pragma once

#include "records/saved.h"

#define REPORT_FILE "usage.csv"

void report_print(const struct saved *saved, const char *kiosk, struct buffer *out);
/* Appends a cell that no spreadsheet takes for a formula. */
void report_add_text(const char *text, struct buffer *out);
