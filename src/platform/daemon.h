#pragma once

#include "platform/options.h"

/* Runs in real time until a signal ends it, and returns the exit status. */
int daemon_run(const struct options *options);
