#pragma once

#include "platform/command_line.h"

/* Runs in real time until a signal ends it, and returns the exit status. */
int daemon_run(const struct command_line *arguments);
