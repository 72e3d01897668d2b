#pragma once

#include "platform/command_line.h"

/* Runs --script, and returns the exit status. */
int script_run(const struct command_line *arguments);
