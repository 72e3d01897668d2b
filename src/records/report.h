/* Use by day and game, and the vouchers, as tables that Excel opens. */
#pragma once

#include "records/saved.h"

#define REPORT_FILE "usage.csv"
#define REWARDS_FILE "rewards.csv"

void report_print(const struct saved *saved, const char *kiosk, struct buffer *out);
void report_print_rewards(const struct saved *saved, const char *kiosk, struct buffer *out);
