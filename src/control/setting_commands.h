/* The commands that change the settings. */
#pragma once

#include "control/command_table.h"

extern const struct command_row setting_commands[];

/* Tells how a reload or a change went. */
bool report_change(const struct call *call, const struct receipt *receipt, bool saving_fails);
