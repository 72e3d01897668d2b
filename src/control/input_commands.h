/* Commands that act as fingers and keys. They take the path that real input takes. */
#pragma once

#include "control/command_table.h"

/* Ends in a row with no name. */
extern const struct command_row input_commands[];
