#pragma once

#include "platform/command_line.h"

/* Runs --script, and returns the exit status. It takes over the settings. */
int script_run(const struct command_line *arguments);
