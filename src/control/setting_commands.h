/* The commands that change the settings. */
#pragma once

#include "control/command_table.h"

extern const struct command_row setting_commands[];

/* Tells how the last reload or change went, once it is loaded and saved. */
bool report_awaited_change(const struct call *call);
