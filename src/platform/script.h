#pragma once

#include "platform/options.h"

/* Runs --script, and returns the exit status. It takes over the settings. */
int script_run(const struct options *options, struct settings *settings);
