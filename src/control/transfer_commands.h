/* The commands that carry the settings and the records in and out. */
#pragma once

#include "control/command_table.h"

extern const struct command_row transfer_commands[];
